/** Ends a command with its message, which is one line, and exit status 2. */
export class BadInput extends Error {}
