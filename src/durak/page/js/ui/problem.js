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
