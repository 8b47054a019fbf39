// Keeps the data folder in IndexedDB: each file under its name, and a version that goes up with every change.

let opening;

const result = request =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("eaglesnake", 1);
  request.onupgradeneeded = () => ["files", "state"].forEach(name => request.result.createObjectStore(name));
  const database = await result(request);
  database.onclose = () => (opening = undefined); // as some browsers do to a tab in the background
  database.onversionchange = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

// Makes changes, a Map of names to bytes or null, if the database is at the version that they were made from.
// If it is not, another tab has saved, and the answer has all the files as they are now.
export async function commit(from, changes) {
  const transaction = (await (opening ??= open())).transaction(["files", "state"], "readwrite");
  const files = transaction.objectStore("files"), state = transaction.objectStore("state");
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });
  const work = async () => {
    let version = (await result(state.get("version"))) ?? 0;
    if (version !== from) return { version, names: await result(files.getAllKeys()), files: await result(files.getAll()) };
    for (const [name, bytes] of changes) {
      if (bytes) files.put(bytes, name);
      else files.delete(name);
    }
    if (changes.size > 0) state.put(++version, "version");
    return { version };
  };
  const [answer] = await Promise.all([work(), ended]);
  return answer;
}
