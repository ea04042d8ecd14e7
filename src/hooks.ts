import type { Reroute } from '@sveltejs/kit';

/** A static host also serves each page by its file's name. */
export const reroute: Reroute = ({ url }) => url.pathname.replace(/\/index\.html$/, '/');
