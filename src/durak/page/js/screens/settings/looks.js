/** Choosing the felt and the card back, each from samples. */

import { BACKS } from "../../art/backs.js";
import { paintedBack } from "../../art/deck.js";
import { lacquerwork } from "../../art/khokhloma.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { CHOICES, setSettings, setting } from "../../store/settings.js";
import { segmented } from "../../ui/fields.js";

/** @param {"felt" | "back"} name @param {(value: string) => Node} sample */
function sampled(name, sample) {
  const group = segmented(
    t(`setting.${name}`),
    CHOICES[name].map((value) => [
      value,
      el("div", {}, sample(value), t(`setting.${name}.${value}`)),
    ]),
    setting(name),
    (value) => setSettings({ [name]: value }),
  );
  group.classList.add("samples");
  return group;
}

export const looks = () => [
  sampled("felt", (felt) => el("i", { "data-felt": felt })),
  sampled("back", (back) => paintedBack(BACKS[back] ?? lacquerwork)),
];
