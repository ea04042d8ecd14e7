declare global {
  namespace App {
    interface PageState {
      /** Tells this page's history entries from those of an earlier load. */
      mark?: number;
      /** How many sheets and reviews are open at this entry. */
      layer?: number;
    }
  }

  interface Window {
    /** Chromium's unused `beforeinstallprompt` event, kept by the script in app.html. */
    installPrompt?: Event & { prompt(): Promise<unknown> };
  }

  interface Navigator {
    /** On iOS, whether the app was opened from the home screen. */
    readonly standalone?: boolean;
  }
}

export {};
