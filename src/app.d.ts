declare global {
  namespace App {
    interface PageState {
      /** Marks the history entry of an open sheet, which Back closes. No two have one mark. */
      sheet?: number;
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
