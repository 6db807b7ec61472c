package automa.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.app.PocketMaker;
import io.javalin.config.RoutesConfig;
import java.util.Map;

/** Begins a pocket file, says how far it has got, and hands it over. */
record PocketRoutes(Routes common, PocketMaker maker) {

  void addTo(RoutesConfig routes) {
    routes.post(
        "/api/pocket",
        request -> {
          if (Routes.arguments(request).flag("stop")) {
            maker.close();
            Routes.send(request, Map.of());
          } else {
            maker.start(common.language(request), Routes.aboutSetUp(request));
            Routes.send(request, maker.progress());
          }
        });
    routes.get("/api/pocket", request -> Routes.send(request, maker.progress()));
    routes.get(
        "/api/pocket/file",
        request ->
            request
                .result(maker.html().getBytes(UTF_8))
                .header("Content-Disposition", "attachment; filename=pocket.html")
                .contentType("text/html; charset=utf-8"));
  }
}
