// Calling a function on another thread.

// Starts a worker, and returns a function that calls the one that it serves.
export function hire(script) {
  const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
  const calls = new Map();
  let count = 0, failure;
  worker.onmessage = ({ data: { id, value, error } }) => {
    const { resolve, reject } = calls.get(id);
    calls.delete(id);
    if (error) reject(error);
    else resolve(value);
  };
  worker.onerror = () => {
    failure = new DOMException(script, "WorkerError");
    calls.forEach(({ reject }) => reject(failure));
  };
  return (...args) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      calls.set(++count, { resolve, reject });
      worker.postMessage({ id: count, args });
    });
}

// Answers those calls. Arrays of bytes in an answer are handed over, and not copied.
export function serve(work) {
  self.onmessage = async ({ data: { id, args } }) => {
    try {
      const value = await work(...args);
      self.postMessage({ id, value }, Object.values(value).filter(ArrayBuffer.isView).map(array => array.buffer));
    } catch (error) {
      self.postMessage({ id, error });
    }
  };
}
