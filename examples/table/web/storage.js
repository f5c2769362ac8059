const shelf = (storage) => ({
  get: (key) => JSON.parse(storage().getItem(key)),
  set: (key, value) => storage().setItem(key, JSON.stringify(value)),
  remove: (key) => storage().removeItem(key),
});

// Seats and games on the device last exactly as long as the tab.
export const inTab = shelf(() => sessionStorage);

// All tabs share this one, so it holds no token.
export const inBrowser = shelf(() => localStorage);
