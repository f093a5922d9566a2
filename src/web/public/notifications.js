// Part of the service worker: notices, and where a tap on one leads.

self.addEventListener("push", (event) => {
  const { title, path, ...shown } = event.data.json();
  const data = new URL(path, self.registration.scope).href;
  // One with the same tag, which is the table's, takes the last one's place.
  event.waitUntil(self.registration.showNotification(title, { ...shown, data, renotify: true, icon: "icon-192.png" }));
});

async function show(address) {
  const wanted = new URL(address, self.location).href;
  const open = (await self.clients.matchAll({ type: "window" })).find(({ url }) => url === wanted);
  return open ? open.focus() : self.clients.openWindow(wanted);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
