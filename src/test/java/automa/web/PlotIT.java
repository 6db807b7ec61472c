package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Hosted;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.support.ui.Select;

/** A plot on the page, from New game to the recap. */
class PlotIT extends InABrowser {
  @Test
  void aNewGameIsRolledChangedPlayedAndTold() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.press("New game");
      phone.sees("Put out");
      choose("plot", "theft", "Jade seal");
      choose("complication", "crowd", "Bystanders are in the way");
      choose("attacker", "automa", "You defend.");
      choose("attacker", "player", "You attack.");
      phone.press("No map: by eye");
      phone.sees("The gangs start out of range");
      assertThat(phone.fitsTheWidth()).isTrue();
      phone.press("Action!");
      phone.sees("The attackers start within");
      phone.press("Close");
      phone.sees("10 turns left");
      toThePlayersGo();
      phone.press("I pick up Jade seal");
      phone.click(phone.find("dialog button"));
      phone.sees("carrying Jade seal");
      phone.tap("end-turn");
      phone.sees("Getaway car");
      assertThat(sceneKind()).isEqualTo("question");
      phone.tap("answer:0");
      phone.sees("The Jade seal is gone into the night. You win!");
      phone.sees("picks up Jade seal");
      assertThat(phone.fitsTheWidth()).isTrue();
      assertThat(host.client().get("/api/game/recap.html").text())
          .contains("<h2>Turn 1</h2>", "carried Jade seal");
    }
  }

  @Test
  void aPieceIsBroughtOnPickedUpPutDownAndLedOff() throws IOException {
    try (Hosted host =
        Hosted.on(
            saves,
            """
        table: {width: 60, depth: 60}
        features: [{name: Idol, uses: 0, at: [20, 20]}]
        automa: {startingChi: 0, characters: [{name: Thug, at: [30, 55]}]}
        player: {characters: [{name: Hero, at: [22.5, 20]}, {name: Late, reserve: true}]}
        neutrals: {characters: [{name: Beggar, at: [40, 30]}]}
        """)) {
      phone.driver().get(host.client().address());
      phone.find(".map .neutral");
      phone.press("Bring on");
      phone.find("[data-name=Late]");
      phone.click(phone.find("[data-key='piece:Hero']"));
      phone.press("Pick up");
      phone.press("Idol");
      phone.find("[data-name=Hero] .load");
      phone.press("Put down Idol");
      phone.find("[data-name=Idol]");
      phone.click(phone.find("[data-key='piece:Late']"));
      phone.press("Leave the table");
      phone.sees("Has left");
      phone.press("End the game");
      phone.press("I concede");
      phone.sees("You have conceded. The automa wins.");
    }
  }

  private static void choose(String part, String value, String thenSees) {
    phone
        .patiently()
        .until(
            page -> {
              new Select(phone.find("select[name=" + part + "]")).selectByValue(value);
              return true;
            });
    phone.sees(thenSees);
  }

  private static String sceneKind() {
    return phone.find(".scene").getDomAttribute("data-kind");
  }

  /** Every die fails, so the automa's go is soon over. */
  private static void toThePlayersGo() {
    for (String kind = sceneKind(); !kind.equals("player"); kind = sceneKind()) {
      phone.tap(
          kind.equals("dice") ? "successes:0:0" : kind.equals("question") ? "answer" : "done");
    }
  }
}
