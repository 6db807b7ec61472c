package automa.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.model.Language;
import automa.model.Limits;
import automa.store.Arguments;
import automa.store.Json;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;

/** One request, and the language in which it is to be answered. */
record Exchange(Context http, Language language) {
  static final String JSON = "application/json; charset=utf-8";

  /** An answer that is sent as it is. Any other is written as JSON. */
  record Text(String type, String text) {}

  static Exchange of(Context http, Language usual) {
    for (Language language : Language.values()) {
      if (language.code().equals(http.queryParam("lang"))) {
        return new Exchange(http, language);
      }
    }
    return new Exchange(http, usual);
  }

  /** The player is looking at set-up, whether or not there is a game. */
  boolean aboutSetUp() {
    return "setup".equals(http.queryParam("from"));
  }

  Arguments arguments() throws IOException {
    return new Arguments(Json.request(body()));
  }

  /** Counted as it comes, since a chunked body gives no length beforehand. */
  byte[] body() throws IOException {
    InputStream in = http.bodyInputStream();
    byte[] body = in.readNBytes(Limits.FILE_BYTES + 1);
    if (body.length > Limits.FILE_BYTES) {
      // A sender that is cut off in mid-sentence may never hear the refusal.
      long unread = in.skip(10L * Limits.FILE_BYTES);
      http.header("Connection", unread < 10L * Limits.FILE_BYTES ? "keep-alive" : "close");
      throw new ContentTooLargeResponse();
    }
    return body;
  }

  /** Has the browser save the answer as a file of this name. */
  Text download(String name, String type, String text) {
    http.header("Content-Disposition", "attachment; filename=" + name);
    return new Text(type, text);
  }

  void send(Object answer) {
    Text reply = answer instanceof Text text ? text : new Text(JSON, Json.write(answer));
    http.contentType(reply.type()).result(reply.text().getBytes(UTF_8));
  }
}
