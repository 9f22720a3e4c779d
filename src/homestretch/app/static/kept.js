// What only saves time: a snapshot of Python, and the home page as it last stood. Both are in the
// build's own cache, so an update discards them. Losing either does no harm.

/**
 * As app/export.py writes it into the page, with what the page has found out.
 * @typedef {object} Build
 * @property {string} base the site's address
 * @property {string} app the folder of our own files, whose name changes with any part of the site
 * @property {string} python
 * @property {string} engines
 * @property {Record<string, number>} sizes of the larger files
 * @property {string[]} languages
 * @property {string} language
 * @property {boolean} hasSimd
 */

/** @param {Build} build */
const cacheOf = ({ base, app }) => caches.open(`homestretch ${base} ${app}`);

/**
 * @param {Build} build
 * @param {string} name
 */
export async function recall(build, name) {
  try {
    return await (await cacheOf(build)).match(`${build.base}kept/${name}?${build.language}`);
  } catch {
    return undefined;
  }
}

/**
 * In place of any language's. With no content, it is only deleted.
 * @param {Build} build
 * @param {string} name
 * @param {BodyInit} [content]
 */
export async function keep(build, name, content) {
  try {
    const [cache, address] = [await cacheOf(build), `${build.base}kept/${name}`];
    await cache.delete(address, { ignoreSearch: true });
    if (content) await cache.put(`${address}?${build.language}`, new Response(content));
  } catch {
    // There is no room for it, or over plain HTTP no cache.
  }
}
