<!-- The app icon's castle in one colour, to stand beside text. -->
<svg viewBox="0 0 24 24" aria-hidden="true">
  <path
    d="M7 7h2.4v1.7h1.4V7h.7V0L17 2l-4.5 1.8V7h.7v1.7h1.4V7H17v16h-2.7v-4a2.3 2.3 0 0 0-4.6 0v4H7zm5 8l2-2a1.25 1.25 0 1 0-2-1.5A1.25 1.25 0 1 0 10 13zM0 11h2.2v1.7h1.6V11H6v12H1.5Q0 23 0 21.5zm24 0h-2.2v1.7h-1.6V11H18v12h4.5q1.5 0 1.5-1.5z"
  />
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: currentColor;
    fill-rule: evenodd;
    vertical-align: -0.1em;
  }
</style>
