/** One try at a request, on the device. */

import { changeDevice, device } from "../device/status.js";
import { hasServer, onDemand, site } from "../loader.js";
import { ApiError } from "../problem.js";
import { SEARCHING_LEVELS } from "../store/settings.js";

/** @import { Transport } from "./requests.js" */

/** @param {string} token */
export const livesOnDevice = (token) => token.startsWith("device.");

/** @param {number} status @param {string} code */
const failure = (status, code) => new ApiError(status, { code, message: "", device: true });

/** @type {Transport} */
export async function askDevice(name, request, { last, report, signal }) {
  if (!site) throw failure(500, "unable");
  const workers = await onDemand(() => import("../device/workers.js")).catch(() => null);
  if (!workers) return { trouble: "offline" };
  let answer;
  try {
    answer = await workers.run(name, request ? JSON.stringify(request) : "", report, signal);
  } catch (error) {
    if (error instanceof workers.Stopped) {
      if (last && hasServer) changeDevice({ unable: true });
      return { trouble: "stopped", failure: failure(500, "stopped") };
    }
    if (error instanceof workers.Unable)
      return { trouble: "unable", failure: failure(500, "unable") };
    if (!(error instanceof workers.Cut)) throw error;
    if (device.release === "replaced") changeDevice({ stale: true });
    return { trouble: "cut" };
  }
  const body = JSON.parse(answer.body);
  if (["games", "daily"].includes(name) && SEARCHING_LEVELS.includes(body.game?.level))
    workers.warmUp(body.view.rules);
  if (answer.status === 200) return { body };
  throw new ApiError(answer.status, { ...body, device: true });
}
