package automa.web;

import automa.app.Previews;
import automa.app.RuleEditor;
import io.javalin.config.RoutesConfig;

/**
 * What the Rules screen's addresses answer. They take choices from its lists, never DRL or a path.
 */
record RulesRoutes(Routes common, RuleEditor editor, Previews previews) {

  void addTo(RoutesConfig routes) {
    routes.get(
        "/api/rules", request -> Routes.send(request, editor.tree(common.language(request))));
    routes.post(
        "/api/rules",
        request -> {
          editor.command(Routes.arguments(request));
          Routes.send(request, editor.tree(common.language(request)));
        });
    routes.get(
        "/api/rules/preview",
        request -> Routes.send(request, previews.tree(common.language(request))));
    routes.post(
        "/api/rules/preview",
        request -> {
          previews.command(Routes.arguments(request));
          Routes.send(request, previews.tree(common.language(request)));
        });
    routes.post(
        "/api/game/wrong",
        request ->
            Routes.send(
                request, editor.correct(Routes.arguments(request), common.language(request))));
  }
}
