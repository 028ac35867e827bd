/** The errors that the page has words for. */

/** Bad input that the page finds by itself. Its words are the string `error.<code>`. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string | number>} [params]
   */
  constructor(code, params = {}) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

/** A request that was refused, or that nobody answered. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {import("./connection/types.js").Refusal} body
   */
  constructor(status, { code, message, ...params }) {
    super(message);
    this.status = status;
    this.code = code;
    this.params = params;
  }
}
