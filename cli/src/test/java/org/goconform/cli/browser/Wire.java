package org.goconform.cli.browser;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Commands and their answers over a WebSocket. Both browsers' protocols have this shape. */
final class Wire implements WebSocket.Listener {
  private final Map<Integer, CompletableFuture<JsonObject>> waiting = new ConcurrentHashMap<>();
  private final StringBuilder message = new StringBuilder();
  private final WebSocket socket;
  private int sent;

  Wire(String address) {
    socket =
        HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .build()
            .newWebSocketBuilder()
            .buildAsync(URI.create(address), this)
            .join();
  }

  JsonObject call(String method, Map<String, ?> parameters) {
    return call(method, parameters, Map.of());
  }

  JsonObject call(String method, Map<String, ?> parameters, Map<String, ?> more) {
    CompletableFuture<JsonObject> answer = new CompletableFuture<>();
    waiting.put(++sent, answer);
    Map<String, Object> command = new HashMap<>(more);
    command.putAll(Map.of("id", sent, "method", method, "params", parameters));
    socket.sendText(new Gson().toJson(command), true).join();
    JsonObject reply = answer.orTimeout(2, TimeUnit.MINUTES).join();
    if (reply.has("error")) {
      throw new IllegalStateException(method + ": " + reply);
    }
    return reply.getAsJsonObject("result");
  }

  @Override
  public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    message.append(part);
    if (last) {
      JsonObject reply = JsonParser.parseString(message.toString()).getAsJsonObject();
      message.setLength(0);
      if (reply.has("id")) {
        Objects.requireNonNull(waiting.remove(reply.get("id").getAsInt())).complete(reply);
      }
    }
    from.request(1);
    return null;
  }
}
