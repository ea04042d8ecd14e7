/** What differs between platforms, and shows in no feature that a page can detect. */

type Device = Pick<Navigator, 'userAgent' | 'maxTouchPoints'>;

export function runsInstalled(): boolean {
  return navigator.standalone === true || matchMedia('(display-mode: standalone)').matches;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos({ userAgent, maxTouchPoints }: Device): boolean {
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** A large Android tablet calls itself a Linux computer. */
export function isAndroid({ userAgent, maxTouchPoints }: Device): boolean {
  return /Android/.test(userAgent) || (/Linux/.test(userAgent) && maxTouchPoints > 1);
}

/** Every browser on iOS is Safari within. On a Mac, the others name themselves as well. */
export function isSafari(device: Device): boolean {
  return isIos(device) || /Macintosh.*Version\/[\d.]+ Safari/.test(device.userAgent);
}

/** Safari deletes a site's data after seven days of use without a visit, unless it is installed. */
export function isSafariTab(): boolean {
  return isSafari(navigator) && !runsInstalled();
}

/** Safari has no dialog that a page can open. On a Mac, it can install from version 17. */
export function installsByHand(): boolean {
  const version = Number(/Version\/(\d+)/.exec(navigator.userAgent)?.[1]);
  return isSafariTab() && (isIos(navigator) || version >= 17);
}

/** iOS opens every link in the browser, whose storage is not the installed app's. */
export function isIosTab(): boolean {
  return isIos(navigator) && !runsInstalled();
}

/** There a download may do nothing, or leave the app stuck on the file. */
export function isInstalledOnIos(): boolean {
  return navigator.standalone === true || (isIos(navigator) && runsInstalled());
}
