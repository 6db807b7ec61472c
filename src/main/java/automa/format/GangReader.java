package automa.format;

import automa.model.Behaviour;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Length;
import automa.model.Limits;
import automa.model.Mark;
import automa.model.Point;
import automa.model.Profile;
import automa.model.Rank;
import automa.model.Timing;
import automa.model.Trait;
import automa.words.Names;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the gangs of one table. */
final class GangReader {
  private static final int USUAL_POINTS = 400;
  private static final String[] CHARACTER_KEYS = {
    "name",
    "rank",
    "count",
    "colour",
    "quality",
    "combat",
    "cost",
    "wounds",
    "move",
    "range",
    "traits",
    "prone",
    "out",
    "activated",
    "focused",
    "holding",
    "dragged",
    "bonusDice",
    "actions",
    "base",
    "facing",
    "at",
    "behaviour",
    "memory",
    "states",
    "answers",
    "notes"
  };

  private final DeclaredNames declared;
  private final Placement placement;
  private final BehaviourReader behaviours;
  private int characters;

  /** Each piece's keys, for what can be read only once the whole table is known. */
  final Map<String, Fields> pieces = new LinkedHashMap<>();

  GangReader(DeclaredNames declared, BehaviourReader behaviours) {
    this.declared = declared;
    this.behaviours = behaviours;
    placement = behaviours.placement();
  }

  /** The player's gang is read with the automa's, whose chi it has unless it gives its own. */
  Gang gang(Value value, @Nullable Gang enemy) {
    boolean automa = enemy == null;
    Fields gang =
        value.fields(
            "name",
            "points",
            "startingChi",
            "chi",
            "rallied",
            "characters",
            "removed",
            "memory",
            "notes");
    if (!automa && !gang.get("memory").empty()) {
      gang.get("memory").wrong(null, "memory.player");
    }
    Value starting = gang.get("startingChi");
    if (automa && value.isMapping()) {
      starting.required();
    }
    int startingChi = starting.count().orElse(enemy == null ? 0 : enemy.startingChi());
    List<Figure> figures = new ArrayList<>();
    gang.get("characters").items().forEach(entry -> figures.addAll(characters(entry, automa)));
    return new Gang(
        gang.get("name").text().orElse(""),
        gang.get("points").count().orElse(USUAL_POINTS),
        startingChi,
        gang.get("chi")
            .count()
            .orElse(enemy != null && starting.absent() ? enemy.chi() : startingChi),
        gang.get("rallied").flag().orElse(false),
        figures,
        gang.get("removed").words().stream()
            .flatMap(rank -> rank.choice(Rank.class).stream())
            .toList(),
        automa ? behaviours.gangMemory(gang.get("memory"), figures) : Map.of(),
        gang.notes());
  }

  private List<Figure> characters(Value entry, boolean automa) {
    if (!entry.isMapping()) {
      entry
          .text()
          .ifPresent(name -> entry.wrong(Phrase.of("mend.character", name), "value.not-mapping"));
      return List.of();
    }
    Fields fields = entry.fields(CHARACTER_KEYS);

    Set<Mark> marks = EnumSet.noneOf(Mark.class);
    for (Mark mark : Mark.values()) {
      if (fields.get(Names.word(mark)).flag().orElse(false)) {
        marks.add(mark);
      }
    }
    Optional<String> name = fields.get("name").name();
    Profile profile = profile(fields);
    int wounds = fields.get("wounds").count().orElse(0);
    int bonusDice = fields.get("bonusDice").whole(0, Limits.ACTIONS).orElse(0);
    Integer actions = fields.get("actions").whole(0, Limits.ACTIONS).orElse(null);
    Point at = placement.at(fields.get("at"), name.orElse("?"), !marks.contains(Mark.OUT));
    Double facing = Placement.facing(fields.get("facing"));
    Behaviour behaviour = behaviours.read(fields, automa, at);
    return name.map(stem -> names(stem, fields)).orElse(List.of()).stream()
        .map(
            each ->
                new Figure(each, profile, marks, wounds, bonusDice, actions, at, facing, behaviour))
        .toList();
  }

  private List<String> names(String stem, Fields fields) {
    Value count = fields.get("count");
    Optional<Integer> copies = count.whole(1, Integer.MAX_VALUE);
    if (copies.isPresent() && placement.map() != null) {
      count.wrong(Phrase.of("mend.count-on-map"), "table.count-on-map");
    }
    if (copies.orElse(1) > Limits.CHARACTERS - characters) {
      throw count
          .mistakes()
          .fatal(count.line(), Phrase.of("limit.characters", Limits.CHARACTERS), null);
    }
    List<String> names =
        copies
            .map(last -> IntStream.rangeClosed(1, last).mapToObj(i -> stem + " " + i).toList())
            .orElse(List.of(stem));
    characters += names.size();
    names.forEach(name -> pieces.put(name, fields));
    names.forEach(name -> declared.declare(name, fields.get("name")));
    return names;
  }

  private static Profile profile(Fields fields) {
    DeclaredNames traitNames = new DeclaredNames();
    List<Trait> traits = new ArrayList<>();
    for (Value entry : fields.get("traits").words()) {
      if (!entry.absent()) {
        trait(entry, traitNames).ifPresent(traits::add);
      }
    }
    return new Profile(
        fields.get("rank").choice(Rank.class).orElse(Rank.EXTRA),
        fields.get("quality").quality().orElse(null),
        fields.get("combat").whole(-Limits.NUMBER, Limits.NUMBER).orElse(null),
        fields.get("cost").count().orElse(0),
        fields.get("move").length().orElse(null),
        fields.get("range").length().orElse(null),
        fields.get("base").length().orElse(null),
        List.copyOf(traits),
        fields.get("colour").text().orElse(""),
        fields.notes());
  }

  private static Optional<Trait> trait(Value entry, DeclaredNames traitNames) {
    if (!entry.isMapping()) {
      return entry.name().map(name -> new Trait(name, null, 1, null, 0, "", ""));
    }
    Fields fields = entry.fields("name", "when", "chi", "within", "combat", "effect", "notes");
    Value when = fields.get("when");
    if (when.absent() && !(fields.get("chi").absent() && fields.get("within").absent())) {
      when.wrong(
          Names.mend("", Stream.of(Timing.values()).map(Names::word).toList()), "trait.no-when");
    }
    Timing timing = when.choice(Timing.class).orElse(null);
    int chi = fields.get("chi").count().orElse(1);
    Length within = fields.get("within").length().orElse(null);
    int combat = fields.get("combat").whole(-Limits.NUMBER, Limits.NUMBER).orElse(0);
    String effect = fields.get("effect").text().orElse("");
    Optional<String> name = fields.get("name").name();
    if (timing != null) {
      name.ifPresent(each -> traitNames.declare(each, fields.get("name")));
    }
    return name.map(each -> new Trait(each, timing, chi, within, combat, effect, fields.notes()));
  }
}
