// Where entries wait while localStorage is full: IndexedDB, which browsers allow far more room.

/** @typedef {{key: string, text: string, over?: string | null}} Reserved `over` is the text that it replaces */

const NAME = "durak";
const STORE = "reserve";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
const open = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "key" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Requests take effect in the order in which they are made.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>} once it is committed */
async function transact(mode, ask) {
  database ??= open();
  const transaction = (await database).transaction(STORE, mode);
  const request = ask(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<Reserved[]>} */
export const allReserved = () => transact("readonly", (store) => store.getAll());

/** @param {Reserved} entry */
export const reserve = (entry) => transact("readwrite", (store) => store.put(entry));

/** @param {string} key */
export const release = (key) => transact("readwrite", (store) => store.delete(key));
