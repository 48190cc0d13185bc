import { download } from './download.ts';
import { cacheName, cachesWith, COURSE_LIST, siteCaches } from './names.ts';

/** Drops older copies of a page, and any release that is then left with no page. */
async function dropOlder(root: string, current: string, page: string): Promise<void> {
  for (const [name, cache] of await siteCaches(root)) {
    if (name === current) continue;
    await cache.delete(page);
    if (!(await cache.keys()).some(({ url }) => url.endsWith('/'))) await caches.delete(name);
  }
}

/** Keeps this page, with all that it has loaded and goes on to load, in the cache of its own release. */
export async function keepPage(root: string): Promise<void> {
  await navigator.serviceWorker.register(`${root}service-worker.js`);
  await navigator.serviceWorker.ready;
  const release = document.querySelector<HTMLMetaElement>('meta[name="release"]')!.content;
  const name = cacheName(root, release);
  if ((await cachesWith(root, root + COURSE_LIST)).length > 0) {
    if (await caches.match(root + COURSE_LIST, { cacheName: name })) return;
    return (await import('./save-course.ts')).saveCourse(root);
  }

  const cache = await caches.open(name);
  const seen = new Set<string>();
  const keep = (entries: PerformanceEntry[]) =>
    Promise.all(
      entries.map(async ({ name: address }) => {
        if (!address.startsWith(root) || address === root + COURSE_LIST || address.endsWith('/') || seen.has(address))
          return;
        seen.add(address);
        if (!(await cache.match(address))) await cache.put(address, await download(address, 'force-cache'));
      }),
    );

  const observer = new PerformanceObserver((list) => keep(list.getEntries()).catch(() => observer.disconnect()));
  observer.observe({ type: 'resource' });
  await keep(performance.getEntriesByType('resource'));

  const { origin, pathname } = new URL(document.URL);
  const page = await download(origin + pathname, 'force-cache');
  // The server may have moved on to another release since this page was loaded.
  if (!(await page.clone().text()).includes(`content="${release}"`)) return;
  await cache.put(origin + pathname, page);
  await dropOlder(root, name, origin + pathname);
}
