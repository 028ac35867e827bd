/**
 * Gives a browser that is too old for the page a sentence in place of a broken table. Such a
 * browser must be able to read this file, so it is a classic script in old syntax.
 */

// Nested style rules are the newest thing that the page needs.
if (!(window.CSS && CSS.supports("selector(&)"))) {
  document.body.innerHTML =
    '<div role="alert">' +
    '<p lang="en">This browser is too old for Durak. ' +
    "Please use Safari 16.5, Chrome 112, Firefox 117 or newer.</p>" +
    '<p lang="ru">Этот браузер слишком старый для игры. ' +
    "Нужен Safari 16.5, Chrome 112, Firefox 117 или новее.</p>" +
    "</div>";
  // The page's styles would hide the sentence, and its modules must not run.
  document.head.innerHTML =
    '<meta name="viewport" content="width=device-width"><title>Durak</title>';
  window.stop();
}
