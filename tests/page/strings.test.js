// Nothing that the page can say is missing in either language.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { CHOICES } from "../../src/durak/page/js/store/settings.js";

const STATIC = new URL("../../src/durak/page/", import.meta.url);
const FOLDER = new URL("js/i18n/strings/", STATIC);
const AREAS = [...new Set(readdirSync(FOLDER).map((name) => name.split(".")[0]))];
// Counts are whole numbers, which never take Russian's "other" form.
const PLURALS = { en: ["one", "other"], ru: ["one", "few", "many"] };

const load = (code) =>
  Promise.all(AREAS.map(async (area) => (await import(`${FOLDER}${area}.${code}.js`)).default));
const areas = { en: await load("en"), ru: await load("ru") };
const strings = { en: Object.assign({}, ...areas.en), ru: Object.assign({}, ...areas.ru) };

const forms = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry));
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const blanks = (entry) => matches(forms(entry).join(), /\{(\w+)\}/g);
const keysWhere = (code, isWrong) =>
  Object.keys(strings[code]).filter((key) => isWrong(strings[code][key], key));
const russianWith = (pattern) => keysWhere("ru", (entry) => pattern.test(forms(entry).join()));

test("each area has the same keys in both languages", () => {
  for (const [index, area] of AREAS.entries()) {
    const [en, ru] = [areas.en[index], areas.ru[index]].map((one) => Object.keys(one).sort());
    assert.deepEqual(ru, en, area);
  }
});

test("no key is in two areas, where the one loaded last would win", () => {
  const keys = areas.en.flatMap(Object.keys);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) < index),
    [],
  );
});

test("a translation asks for no value that the page does not pass", () => {
  const asking = keysWhere("ru", (entry, key) =>
    blanks(entry).some((name) => name !== "count" && !blanks(strings.en[key]).includes(name)),
  );
  assert.deepEqual(asking, []);
});

test("every plural has all its language's forms", () => {
  for (const [code, needed] of Object.entries(PLURALS)) {
    const lacking = (entry) => typeof entry !== "string" && needed.some((form) => !entry[form]);
    assert.deepEqual(keysWhere(code, lacking), [], code);
  }
});

test("a Russian word that follows a count has plural forms", () => {
  const fixed = (entry) => typeof entry === "string" && /\{count\} [а-яё]{3}/i.test(entry);
  assert.deepEqual(keysWhere("ru", fixed), []);
});

test("no English is left untranslated", () => {
  const isEnglish = (text) => /[a-z]{3}/.test(text.replace(/\{\w+\}/g, "")) && !/[а-я]/i.test(text);
  const english = keysWhere("ru", (entry) => forms(entry).some(isEnglish));
  assert.deepEqual(english.sort(), ["setting.language.en", "start.otherLanguage"]);
});

test("Russian has one word for a plain card", () => {
  assert.deepEqual(russianWith(/прост\S+ карт|не козырн|бескозырн|обычн\S+ карт/i), []);
  assert.notDeepEqual(russianWith(/некозырн/), []);
});

test("every key that the scripts name exists", () => {
  const files = readdirSync(STATIC, { recursive: true }).filter((name) =>
    /\.(js|html)$/.test(name),
  );
  const source = files.map((name) => readFileSync(new URL(name, STATIC), "utf8")).join();
  const named = matches(source, /(?:\b(?:t|rich)\(\s*|data-(?:text|title)=)"([\w.]+)"/g);
  assert.ok(new Set(named).size > 100, "the pattern no longer finds the keys");
  assert.deepEqual(
    named.filter((key) => !(key in strings.en)),
    [],
  );
});

test("every setting that an import can change has a name", () => {
  const needed = Object.entries(CHOICES)
    .filter(([name]) => !name.endsWith("_offered"))
    .flatMap(([name, values]) => {
      const worded = name === "level" ? [] : values.filter((value) => typeof value === "string");
      return [`setting.${name}`, ...worded.map((value) => `setting.${name}.${value}`)];
    });
  assert.deepEqual(
    needed.filter((key) => !(key in strings.en)),
    [],
  );
});
