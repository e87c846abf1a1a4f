// Starts the hosted page's service worker, once the page itself has arrived.

addEventListener('load', async () => {
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch {
    // Plain HTTP, a file on disk, or storage refused. The game plays all the same, but not offline.
  }
});
