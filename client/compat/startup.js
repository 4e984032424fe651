// The build puts this at the top of the page, and `lacks` also at the top of each worker.
// It must run in browsers of any age, so it keeps to ES5.

/** @typedef {import('./features.ts').Features} Features */
/** @typedef {{ tag: string, url: string }} Catalogue */

/** @type {(features: Features) => boolean} */
export function lacks(features) {
  /** @type {(path: string) => boolean} */
  function has(path) {
    var owner = Object(self);
    return path.split('.').every(function (key, index, keys) {
      // The last one is not read, since a getter of a prototype would throw.
      return index === keys.length - 1 ? key in owner : (owner = owner[key]);
    });
  }
  return (
    !features.script.every(has) ||
    !features.css.every(function (condition) {
      return CSS.supports(condition);
    })
  );
}

/** @type {(key: string) => unknown} */
function readSaved(key) {
  try {
    return JSON.parse(localStorage.getItem(key) || 'null');
  } catch (error) {
    // Storage is off, or holds something else.
    return error;
  }
}

// The organiser's language comes first, then the link's, the chosen one, the browser's and English.
/** @type {(catalogues: Catalogue[], key: string) => Catalogue} */
function chooseCatalogue(catalogues, key) {
  var shown = /[?&]show=([\w-]+)/.exec(location.search) || [];
  var linked = /[?&]lang=([\w-]+)/.exec(location.search) || [];
  var preferred = navigator.languages || navigator.language;
  var tags = [shown[1], linked[1], readSaved(key)].concat(preferred, 'en');
  /** @type {Catalogue[]} */
  var found = [];
  tags.forEach(function (wanted) {
    var base = String(wanted).toLowerCase().split('-')[0];
    catalogues.forEach(function (each) {
      if (each.tag === wanted) found.push(each);
    });
    catalogues.forEach(function (each) {
      if (each.tag.split('-')[0] === base) found.push(each);
    });
  });
  return /** @type {Catalogue} */ (found[0]);
}

/** @type {(required: Features, polyfills: (Features & { url: string })[], catalogues: Catalogue[], languageKey: string) => void} */
export function start(required, polyfills, catalogues, languageKey) {
  var root = document.documentElement;
  var catalogue = chooseCatalogue(catalogues, languageKey);
  root.lang = catalogue.tag;
  self.translation = { language: catalogue.tag, messages: {} };

  /** @type {(id: string) => void} */
  function showNotice(id) {
    // Only the first error counts: a script that lacks its polyfill fails as well.
    if (!root.hasAttribute('data-notice')) root.setAttribute('data-notice', id);
  }

  /** @type {(url: string) => void} */
  function reloadOnceServed(url) {
    var timer = setInterval(function () {
      var request = new XMLHttpRequest();
      request.open('HEAD', url);
      request.timeout = 5000;
      request.onload = function () {
        // A file may be gone after an upgrade, but one reload is enough to find that out.
        var wasReloaded = performance.navigation.type === performance.navigation.TYPE_RELOAD;
        if (request.status >= (wasReloaded ? 400 : 500)) return;
        clearInterval(timer);
        location.reload();
      };
      request.send();
    }, 1000);
  }

  /** @type {(event: ErrorEvent) => void} */
  function onError(event) {
    var element = Object(event.target);
    var url = (element.rel === 'stylesheet' ? element.href : element.src) || event.filename;
    if (!url || url.indexOf('/assets/') < 0 || root.hasAttribute('data-notice')) return;
    showNotice(event.filename ? 'too-old' : 'cut-off');
    if (!event.filename) reloadOnceServed(url);
  }

  // The page's scripts and styles have all run, or failed, before the document counts as loaded.
  addEventListener('error', onError, true);
  addEventListener('DOMContentLoaded', function () {
    removeEventListener('error', onError, true);
    var notice = document.getElementById(root.getAttribute('data-notice') + '-' + root.lang);
    if (notice) notice.removeAttribute('hidden');
  });

  if (!('noModule' in document.createElement('script')) || lacks(required)) {
    showNotice('too-old');
    return;
  }
  polyfills.filter(lacks).forEach(function (polyfill) {
    // Only a script that is written into the page makes the main one wait for it.
    document.write('<script src="' + polyfill.url + '"></' + 'script>');
  });
  document.write('<script defer src="' + catalogue.url + '"></' + 'script>');
}
