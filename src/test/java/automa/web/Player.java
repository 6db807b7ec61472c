package automa.web;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Plays on the page as fast as it answers, with every die rolled for it. */
record Player(Phone phone, SplittableRandom random) {
  String kind() {
    return String.valueOf(run("return document.querySelector('.scene').dataset.kind"));
  }

  /** It rolls for a figure or two, attacks once, and ends its go. */
  void tapOn() {
    List<?> ids =
        (List<?>)
            run(
                "return [...document.querySelectorAll('.scene [data-id]')].map((each) => each.dataset.id)");
    List<String> wanted =
        new ArrayList<>(
            List.of(
                "roll-morale",
                "roll-your-morale",
                "dismiss",
                "activate:2",
                "roll",
                "loser",
                "answer",
                "go",
                "done"));
    wanted.add(List.of("pick", "pick", "attack", "end-turn").get(random.nextInt(4)));
    wanted.addAll(List.of("end-turn", "successes", "skip"));
    for (String start : wanted) {
      List<?> found = ids.stream().filter(id -> id.toString().startsWith(start)).toList();
      if (!found.isEmpty()) {
        Object id = found.get(start.equals("answer") ? random.nextInt(found.size()) : 0);
        phone
            .driver()
            .executeAsyncScript(
                """
            const [id, done] = arguments;
            new MutationObserver(() => requestAnimationFrame(() => done())).observe(document.getElementById("view"), {childList: true});
            document.querySelector(`[data-id="${id}"]`).click();
            """,
                id);
        return;
      }
    }
    throw new AssertionError("Nothing to tap among " + ids);
  }

  private Object run(String script) {
    return phone.driver().executeScript(script);
  }
}
