package automa.files;

import automa.table.Figure;
import automa.table.Manifest;
import automa.table.Mind;
import automa.table.Pack;
import automa.table.Point;
import automa.table.RuleSet;
import automa.table.Slot;
import automa.words.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the behaviours and memories of one table. */
record Minds(RuleSet rules, List<String> variants, Placement placement) {
  List<String> variantIds() {
    return variants.stream().map(Pack.Kind.VARIANTS::id).toList();
  }

  Mind mind(Fields character, boolean automa, @Nullable Point at) {
    Value typed = character.get("behaviour");
    if (!automa) {
      Stream.of(typed, character.get("memory"))
          .filter(value -> !value.empty())
          .forEach(value -> value.wrong(null, "memory.player"));
      return Mind.BLANK;
    }
    Optional<String> behaviour =
        typed.oneOf(rules.names(Pack.Kind.BEHAVIOURS), "table.unknown-behaviour");
    if (behaviour.isEmpty() && !typed.absent()) {
      return Mind.BLANK;
    }
    Optional<String> id = behaviour.map(Pack.Kind.BEHAVIOURS::id);
    id.ifPresent(each -> checkMap(each, typed));
    Map<String, Slot> slots =
        rules.slots(Stream.concat(id.stream(), variantIds().stream()).toList(), Manifest::memory);
    Value memory = character.get("memory");
    if (memory.absent() && slots.isEmpty()) {
      return new Mind(behaviour.orElse(""), Map.of());
    }
    Set<String> idle =
        rules
            .slots(
                rules.names(Pack.Kind.VARIANTS).stream().map(Pack.Kind.VARIANTS::id).toList(),
                Manifest::memory)
            .keySet();
    return new Mind(
        behaviour.orElse(""), new MemoryReader(placement).read(memory, slots, idle, at));
  }

  Map<String, Object> gangMemory(Value memory, List<Figure> characters) {
    List<String> used =
        Stream.concat(
                characters.stream()
                    .map(figure -> figure.mind().behaviour())
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .sorted()
                    .map(Pack.Kind.BEHAVIOURS::id),
                variantIds().stream())
            .toList();
    return new MemoryReader(placement)
        .read(
            memory,
            rules.slots(used, Manifest::gangMemory),
            rules.slots(rules.packs().keySet(), Manifest::gangMemory).keySet(),
            null);
  }

  void checkMap(String pack, Value where) {
    if (placement.map() == null && rules.needsMap(List.of(pack))) {
      where.wrong(Phrase.of("mend.table-size"), "table.pack-needs-map", where.text().orElse(""));
    }
  }
}
