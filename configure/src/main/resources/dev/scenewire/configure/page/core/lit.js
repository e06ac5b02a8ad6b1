// Every value goes into the page through these templates, which keep it text.
export { html, svg, render, nothing } from "../lit/lit-html.js";
export { keyed } from "../lit/directives/keyed.js";
export { live } from "../lit/directives/live.js";
export { repeat } from "../lit/directives/repeat.js";
