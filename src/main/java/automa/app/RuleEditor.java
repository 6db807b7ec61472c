package automa.app;

import automa.engine.Prompt;
import automa.model.Language;
import automa.model.Mistake;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Table;
import automa.model.Text;
import automa.model.Units;
import automa.store.Arguments;
import automa.store.RulesFolder;
import automa.store.Shipped;
import automa.store.Watch;
import automa.tools.lines.FileEdit;
import automa.tools.lines.Flow;
import automa.tools.lines.History;
import automa.tools.lines.HouseCopy;
import automa.tools.lines.HouseEdit;
import automa.tools.lines.RulesJson;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The Rules screen. The files are all that it knows: it reads them for each answer. */
public final class RuleEditor {
  private final Games games;
  private final LiveRules live;
  private final Previews previews;
  private String read = "";

  public RuleEditor(Games games, Previews previews) {
    this.games = games;
    this.live = games.live();
    this.previews = previews;
  }

  public synchronized ObjectNode tree(Language language) throws IOException {
    String revision = catchUp();
    Table table = games.table(Language.EN, false);
    ObjectNode json = new RulesJson(flow(language, table), edit()).tree(table.figures().toList());
    json.put("revision", revision).put("folder", house().toAbsolutePath().normalize().toString());
    live.mistakes().stream().map(new Words(language)::say).forEach(json.putArray("mistakes")::add);
    live.strays().stream().map(new Words(language)::say).forEach(json.putArray("strays")::add);
    History history = History.of(house());
    history.next(true).ifPresent(entry -> json.put("undo", entry.what().in(language)));
    history.next(false).ifPresent(entry -> json.put("redo", entry.what().in(language)));
    return json;
  }

  public synchronized void command(Arguments request) throws IOException {
    String revision = catchUp();
    if (!request.text("revision").equals(revision)) {
      throw Refusal.of("editor.stale");
    }
    String command = request.text("command");
    HouseEdit edit = edit();
    if (command.equals("undo") || command.equals("redo")) {
      travel(command.equals("undo"), revision);
    } else if (!live.mistakes().isEmpty()) {
      throw Refusal.of("editor.broken");
    } else if (command.equals("answer")) {
      make(Correction.answer(edit, request, live.automa()), edit, revision);
    } else {
      Table table = games.table(Language.EN, false);
      RuleChanges changes =
          new RuleChanges(edit, flow(Language.EN, table), flow(Language.JA, table), request);
      make(changes.make(), edit, revision);
    }
  }

  /** The steps to choose from; with a verb, it keeps the test too. */
  public synchronized ObjectNode correct(Arguments request, Language language) {
    Snapshot snapshot = games.snapshotFor(request);
    List<Prompt.Proposed> steps = snapshot.outcome().prompt().steps();
    Correction correction =
        new Correction(snapshot, steps.get(request.whole("step", 0, steps.size() - 1)).made());
    if (request.has("verb")) {
      String revision = catchUp();
      HouseEdit edit = edit();
      make(correction.keep(edit, request, language), edit, revision);
    }
    return correction.tree(language);
  }

  private void make(Phrase what, HouseEdit edit, String revision) {
    if (!edit.edits().isEmpty()) {
      tryOut(edit.edits(), what);
      previews.expectChange();
      Function<Language, String> said =
          language -> live.automa().words(language, Units.CM).say(what);
      Text text = new Text(said.apply(Language.EN), said.apply(Language.JA));
      write(
          edit.edits(), History.of(house()).with(new History.Entry(text, edit.edits())), revision);
    }
  }

  /**
   * An entry whose files have been edited by hand since is given up, so that those beneath it can
   * be reached.
   */
  private void travel(boolean back, String revision) {
    History history = History.of(house());
    History.Entry entry =
        history.next(back).orElseThrow(() -> Refusal.of(back ? "game.no-undo" : "game.no-redo"));
    List<FileEdit> made = entry.edits();
    List<FileEdit> edits = FileEdit.carriedOver(house(), back ? FileEdit.reversed(made) : made);
    Optional<String> changed = FileEdit.firstChanged(house(), edits);
    if (changed.isPresent()) {
      write(List.of(), history.after(back, false), revision);
      throw Refusal.of("editor.given-up", changed.get(), entry.what());
    }
    tryOut(edits, Phrase.NONE);
    previews.expectChange();
    write(edits, history.after(back, true), revision);
  }

  /** On a copy, so that a change which does not compile changes nothing. */
  private void tryOut(List<FileEdit> edits, Phrase what) {
    List<FileEdit> toRules =
        edits.stream().filter(edit -> !edit.file().startsWith(HouseEdit.CORRECTIONS)).toList();
    if (toRules.isEmpty()) {
      return;
    }
    try (HouseCopy copy = HouseCopy.of(house())) {
      FileEdit.apply(copy.folder(), toRules);
      live.tryOut(new RulesFolder(live.folder().folder(), copy.folder()), games.packs());
    } catch (Refusal refusal) {
      Mistake first = refusal.mistakes().get(0);
      // A number goes by its label rather than its key in the file.
      List<Object> values = new ArrayList<>(first.cause().values());
      if (what.key().equals("editor.did.number")
          && first.cause().key().matches("(value|limit)\\..*")) {
        values.set(0, what.values().get(0));
      }
      Phrase cause = new Phrase(first.cause().key(), values);
      throw new Refusal(
          Mistake.of("editor.refused", new Mistake("", 0, cause, first.mend(), "")), refusal);
    }
  }

  /** Another program may have changed the files while these edits were being tried. */
  private void write(List<FileEdit> edits, History history, String revision) {
    FileEdit.holdingLock(
        house(),
        () -> {
          if (!revision().equals(revision)) {
            throw Refusal.of("editor.stale");
          }
          FileEdit.apply(
              house(), Stream.concat(edits.stream(), Stream.of(history.saving(house()))).toList());
        });
    catchUp();
  }

  /** Takes up whatever has been saved, and gives its revision. */
  private String catchUp() {
    String now = revision();
    if (!now.equals(read)) {
      live.reload(games.packs());
      read = now;
    }
    return now;
  }

  /** A mark that differs for any other files. */
  private String revision() {
    return Integer.toHexString(Watch.look(live.folder().layers()).hashCode())
        + "-"
        + Integer.toHexString(History.of(house()).hashCode());
  }

  private Flow flow(Language language, Table table) {
    RuleSet rules = live.automa().rules();
    return new Flow(
        rules, rules.written(), Shipped.ruleSet(), table.packs(), language, table.units());
  }

  private HouseEdit edit() {
    return new HouseEdit(house(), live.automa().rules());
  }

  private Path house() {
    return live.folder().houseOrUsual();
  }
}
