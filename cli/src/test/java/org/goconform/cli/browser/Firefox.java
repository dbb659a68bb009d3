package org.goconform.cli.browser;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Firefox, through WebDriver BiDi. */
public final class Firefox extends Browser {
  /** It resolves no name, and keeps its pages in one process. */
  private static final String PREFERENCES =
      """
      user_pref("network.dns.disabled", true);
      user_pref("network.proxy.type", 0);
      user_pref("network.trr.mode", 5);
      user_pref("network.captive-portal-service.enabled", false);
      user_pref("network.connectivity-service.enabled", false);
      user_pref("fission.autostart", false);
      user_pref("dom.ipc.processPrelaunch.enabled", false);
      user_pref("dom.ipc.keepProcessesAlive.file", 1);
      user_pref("dom.ipc.keepProcessesAlive.web", 1);
      """;

  private @Nullable Wire wire;
  private String tab = "";

  private Firefox(List<String> command, Path home) throws IOException {
    super(command, home);
  }

  public static Browser start(Path program, Path home) throws IOException {
    Path profile = Files.createDirectories(home.resolve("profile"));
    Files.writeString(profile.resolve("user.js"), PREFERENCES);
    List<String> command =
        List.of(
            program.toString(),
            "--headless",
            "--no-remote",
            "--remote-debugging-port=0",
            "--profile",
            profile.toString(),
            "about:blank");
    return new Firefox(command, home).started();
  }

  @Override
  void connect(String address) {
    wire = new Wire(address + "/session");
    wire.call("session.new", Map.of("capabilities", Map.of()));
    tab = wire.call("browsingContext.create", Map.of("type", "tab")).get("context").getAsString();
  }

  private JsonObject call(String method, Map<String, ?> parameters) {
    Map<String, Object> all = new HashMap<>(parameters);
    all.put("context", tab);
    return Objects.requireNonNull(wire).call(method, all);
  }

  @Override
  void navigate(String address) {
    call("browsingContext.navigate", Map.of("url", address, "wait", "complete"));
  }

  @Override
  String evaluate(String expression) {
    JsonObject reply =
        call(
            "script.evaluate",
            Map.of(
                "expression", expression, "awaitPromise", true, "target", Map.of("context", tab)));
    if (reply.has("exceptionDetails")) {
      throw new IllegalStateException(expression + ": " + reply);
    }
    return reply.getAsJsonObject("result").get("value").getAsString();
  }

  @Override
  void click(int x, int y) {
    perform(
        "pointer",
        List.of(
            Map.of("type", "pointerMove", "x", x, "y", y),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerUp", "button", 0)));
  }

  @Override
  public void resize(int width) {
    call(
        "browsingContext.setViewport",
        Map.of("viewport", Map.of("width", width, "height", HEIGHT)));
  }

  @Override
  public void press(Key... keys) {
    List<Map<String, ?>> actions = new ArrayList<>();
    for (String type : List.of("keyDown", "keyUp")) {
      Stream.of(keys).forEach(key -> actions.add(Map.of("type", type, "value", key.webDriver)));
    }
    perform("key", actions);
  }

  private void perform(String device, List<Map<String, ?>> actions) {
    call(
        "input.performActions",
        Map.of("actions", List.of(Map.of("type", device, "id", device, "actions", actions))));
  }

  @Override
  public String screenshot() {
    return call("browsingContext.captureScreenshot", Map.of()).get("data").getAsString();
  }
}
