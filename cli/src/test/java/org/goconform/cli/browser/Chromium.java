package org.goconform.cli.browser;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chromium, through its DevTools protocol. */
public final class Chromium extends Browser {
  private static final int CONTROL = 2;
  private static final int SHIFT = 8;

  private @Nullable Wire wire;
  private String session = "";

  private Chromium(List<String> command, Path home) throws IOException {
    super(command, home);
  }

  public static Browser start(Path program, Path home) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                program.toString(),
                "--headless",
                "--remote-debugging-port=0",
                "--user-data-dir=" + home.resolve("profile"),
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--no-proxy-server",
                "--no-first-run",
                "--disable-gpu",
                "--disable-quic",
                "--disable-extensions",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "about:blank"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    return new Chromium(command, home).started();
  }

  @Override
  void connect(String address) {
    wire = new Wire(address);
    String tab =
        wire.call("Target.createTarget", Map.of("url", "about:blank"))
            .get("targetId")
            .getAsString();
    session =
        wire.call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
            .get("sessionId")
            .getAsString();
    call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
  }

  private JsonObject call(String method, Map<String, ?> parameters) {
    return Objects.requireNonNull(wire).call(method, parameters, Map.of("sessionId", session));
  }

  @Override
  void navigate(String address) {
    call("Page.navigate", Map.of("url", address));
  }

  @Override
  String evaluate(String expression) {
    JsonObject reply =
        call("Runtime.evaluate", Map.of("expression", expression, "awaitPromise", true));
    if (reply.has("exceptionDetails")) {
      throw new IllegalStateException(expression + ": " + reply);
    }
    return reply.getAsJsonObject("result").get("value").getAsString();
  }

  @Override
  void click(int x, int y) {
    for (String type : List.of("mousePressed", "mouseReleased")) {
      call(
          "Input.dispatchMouseEvent",
          Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
    }
  }

  @Override
  public void resize(int width) {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
  }

  @Override
  public void press(Key... keys) {
    List<Key> held = List.of(keys);
    Key key = keys[keys.length - 1];
    int modifiers =
        (held.contains(Key.CONTROL) ? CONTROL : 0) | (held.contains(Key.SHIFT) ? SHIFT : 0);
    for (String type : List.of("keyDown", "keyUp")) {
      call(
          "Input.dispatchKeyEvent",
          Map.of(
              "type",
              type,
              "key",
              key.name,
              "windowsVirtualKeyCode",
              key.code,
              "modifiers",
              modifiers,
              "text",
              key == Key.ENTER ? "\r" : ""));
    }
  }

  @Override
  public String screenshot() {
    return call("Page.captureScreenshot", Map.of()).get("data").getAsString();
  }
}
