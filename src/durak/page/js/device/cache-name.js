/**
 * The cache that the page and its service worker both fill. Sites under one host name share their
 * storage, so each has its own.
 * @param {string} serviceWorker Its address.
 */
export const cacheName = (serviceWorker) => `durak ${new URL(".", serviceWorker).pathname}`;
