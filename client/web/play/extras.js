/* The parts of the play page that most lessons never need, which are fetched when one does. */

/** @import { Link } from "../shared/link.js" */

const LOADERS = {
  buzzer: () => import("./buzzer.js"),
  guide: () => import("./guide.js"),
  practice: () => import("./practice.js"),
  summer: () => import("../pad/summer.js"),
  watching: () => import("./watching.js"),
};

/** @typedef {{ [Name in keyof typeof LOADERS]: Awaited<ReturnType<(typeof LOADERS)[Name]>> }} Modules */

export class Extras {
  /**
   * @param {Link["request"]} request
   * @param {() => void} arrived
   */
  constructor(request, arrived) {
    /** @type {Map<string, unknown>} */
    this._modules = new Map();
    this._request = request;
    this._arrived = arrived;
  }

  /**
   * @template {keyof Modules} Name
   * @param {Name} name
   * @returns {Modules[Name] | undefined} nothing until it has come
   */
  get(name) {
    if (!this._modules.has(name)) {
      this._modules.set(name, undefined);
      /** @type {Promise<unknown>} */ (LOADERS[name]()).then(
        (module) => {
          this._modules.set(name, module);
          this._arrived();
        },
        // A browser never retries a module that failed. Wait for the link, and start afresh.
        () => this._request("ping", {}, true).then(() => location.reload()),
      );
    }
    return /** @type {Modules[Name] | undefined} */ (this._modules.get(name));
  }
}
