const byId = (id) => document.getElementById(id);

// Users' words enter the page through textContent alone, so they stay text.
function element(tag, textContent, more = {}) {
  return Object.assign(document.createElement(tag), { textContent, ...more });
}

// A refusal is thrown with the service's `detail`, and its `option` and `choices` if it has any.
async function post(address, body, signal, keepalive = false) {
  const response = await fetch(address, { method: "POST", body, signal, keepalive }).catch(() => null);
  if (response?.ok) return response;
  const silence = { detail: "The service did not answer. Check that it is running, and try again." };
  throw (await response?.json().catch(() => null)) ?? silence;
}

// Each call cancels the one before it, so a slow answer never replaces a newer one.
function latestOnly(work, showFailure) {
  let running;
  return async () => {
    running?.abort();
    const { signal } = (running = new AbortController());
    try {
      await work(signal);
    } catch (failure) {
      if (!signal.aborted) showFailure({ detail: String(failure), ...failure });
    }
  };
}
