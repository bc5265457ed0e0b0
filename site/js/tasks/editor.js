// CodeMirror, set up for Python on a phone. Tab is left to the browser, to move the focus.
import * as commands from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { Annotation } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";
import { vietnamesePattern } from "../ui/quoting.js";

// CodeMirror would add a <style> element, which the page's policy forbids. It allows this sheet.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
StyleModule.mount = (_, modules) => {
  const all = /** @type {StyleModule[]} */ ([modules].flat());
  sheet.replaceSync(all.map((module) => module.getRules()).join("\n"));
};

const DEEPEST_HANG = 16;
const notTyped = Annotation.define();

// Indentation is Python's syntax, so a line that wraps must not seem to have lost it.
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = Array.from({ length: doc.lines }, (_, index) => {
    const { from, text } = doc.line(index + 1);
    const style = `--indent: ${Math.min(text.search(/[^ ]|$/), DEEPEST_HANG)}`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(marks);
});

// On an English page, the strings and comments of the code may be Vietnamese.
const vietnamese = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const pattern = vietnamesePattern();
  const found = pattern ? [...doc.toString().matchAll(new RegExp(pattern, "g"))] : [];
  const mark = Decoration.mark({ attributes: { lang: "vi" } });
  return Decoration.set(found.map(({ 0: text, index }) => mark.range(index, index + text.length)));
});

// Left to join lines itself, Chrome writes inline styles, which the page's policy reports.
const typingOverLines = EditorView.domEventHandlers({
  beforeinput(event, view) {
    const range = getSelection()?.getRangeAt(0);
    if (event.inputType !== "insertText" || !event.data || !range || range.collapsed) return false;
    // The page holds only the lines in view, so the editor's own selection may reach further.
    const { main } = view.state.selection;
    const from = Math.min(main.from, view.posAtDOM(range.startContainer, range.startOffset));
    const to = Math.max(main.to, view.posAtDOM(range.endContainer, range.endOffset));
    if (view.state.doc.lineAt(from).to >= to) return false;
    const selection = { anchor: from + view.state.toText(event.data).length };
    view.dispatch({
      changes: { from, to, insert: event.data },
      selection,
      userEvent: "input.type",
    });
    return true;
  },
});

export class Editor {
  #view;

  /**
   * Takes the place of a plain field, with its text, selection and focus.
   * @param {HTMLTextAreaElement} field
   * @param {{onInput: (text: string) => void, onRun: () => void}} handlers
   */
  constructor(field, { onInput, onRun }) {
    const run = () => {
      onRun();
      return true;
    };
    const focused = field === document.activeElement;
    this.#view = new EditorView({
      doc: field.value,
      selection: focused ? { anchor: field.selectionStart, head: field.selectionEnd } : undefined,
      extensions: [
        pythonLanguage,
        language.indentUnit.of("    "),
        language.indentOnInput(),
        language.bracketMatching(),
        language.syntaxHighlighting(classHighlighter),
        commands.history(),
        lineNumbers(),
        keymap.of([
          { key: "Mod-Enter", run },
          ...commands.defaultKeymap,
          ...commands.historyKeymap,
        ]),
        EditorView.lineWrapping,
        hangingIndent,
        vietnamese,
        typingOverLines,
        EditorView.contentAttributes.of({ "aria-label": field.getAttribute("aria-label") ?? "" }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged && !transactions.some((one) => one.annotation(notTyped))) {
            onInput(this.value);
          }
        }),
      ],
    });
    field.after(this.#view.dom);
    if (focused) this.#view.focus();
    field.remove();
  }

  get value() {
    return this.#view.state.doc.toString();
  }

  set value(insert) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    const annotations = [notTyped.of(true), commands.isolateHistory.of("full")];
    this.#view.dispatch({ changes, annotations });
  }

  /** A key of the bar under the editor: a command's name, or text to type. @param {string} key */
  press(key) {
    const named = { indent: commands.indentMore, dedent: commands.indentLess, undo: commands.undo };
    const command = named[/** @type {keyof typeof named} */ (key)];
    if (command) command(this.#view);
    else this.#view.dispatch(this.#view.state.replaceSelection(key), { userEvent: "input.type" });
    this.#view.focus();
  }
}
