// The service worker of `make serve`. It answers no request, so a reload shows the latest edit.

self.addEventListener("install", () => self.skipWaiting());
