// Keys, pastes, and a phone's own keyboard.

// A Mac has these on Command. Its others, such as Command-Q, stay its own.
const ON_COMMAND = ["s", "y", "z"];
// A phone tells of Backspace only if there is something to rub out.
const FILLER = " ";

export function listenToKeys(game) {
  addEventListener("keydown", (event) => {
    // AltGr types a character, though Windows reports it as Ctrl and Alt.
    const isAltGraph = event.getModifierState("AltGraph");
    const isTheBrowsers = (event.altKey && !isAltGraph) || (event.metaKey && !ON_COMMAND.includes(event.key));
    if (isTheBrowsers || event.isComposing) return;
    const withControl = (event.ctrlKey && !isAltGraph) || event.metaKey;
    if (withControl && event.shiftKey) return;
    if (game.press(event.key, withControl)) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    game.paste(event.clipboardData.getData("text/plain"));
  });
  listenToTyping(game);
}

// Many phones and input methods name no key, so what they type is read from how a field changes.
function listenToTyping(game) {
  const field = document.getElementById("typing");
  let before = FILLER;
  const empty = () => (field.value = before = FILLER);
  field.addEventListener("input", (event) => {
    const [old, now] = [[...before], [...field.value]];
    const firstChange = old.findIndex((letter, place) => letter !== now[place]);
    const kept = firstChange < 0 ? old.length : firstChange;
    old.slice(kept).forEach(() => game.press("Backspace", false));
    now.slice(kept).forEach((letter) => game.press(letter, false));
    before = field.value;
    if (!event.isComposing) empty();
  });
  field.addEventListener("compositionend", empty);
  const focus = () => {
    empty();
    field.focus({ preventScroll: true });
  };
  // On a phone that would bring up the keyboard, so there it waits to be asked for, and is then shown.
  if (!matchMedia("(pointer: coarse)").matches) focus();
  addEventListener("pointerup", (event) => event.pointerType === "mouse" && focus());
  field.addEventListener("blur", () => field.classList.remove("shown"));
  document.getElementById("keyboard").addEventListener("click", () => {
    if (field.classList.toggle("shown")) {
      focus();
    } else {
      field.blur();
    }
  });
}
