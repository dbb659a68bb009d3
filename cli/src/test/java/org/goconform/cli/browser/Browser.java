package org.goconform.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A headless browser with one tab. Keys and clicks are the browser's own input, not events made by
 * a script, so the focus moves, the page scrolls and the clipboard fills as they do for a reader.
 */
public abstract class Browser implements AutoCloseable {
  public static final int HEIGHT = 800;

  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Process process;
  private final Path log;

  /** A key with its names in Chromium's protocol and in WebDriver's. */
  public enum Key {
    TAB("Tab", 9, "\ue004"),
    ENTER("Enter", 13, "\ue007"),
    SHIFT("Shift", 16, "\ue008"),
    CONTROL("Control", 17, "\ue009"),
    V("v", 86, "v");

    final String name;
    final int code;
    final String webDriver;

    Key(String name, int code, String webDriver) {
      this.name = name;
      this.code = code;
      this.webDriver = webDriver;
    }
  }

  Browser(List<String> command, Path home) throws IOException {
    log = home.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().putAll(Map.of("HOME", home.toString(), "TMPDIR", home.toString()));
    process = builder.start();
  }

  /** Opens the connection, once the browser has printed its address. */
  abstract void connect(String address);

  abstract void navigate(String address);

  /** Awaits an expression whose value is a string. */
  abstract String evaluate(String expression);

  abstract void click(int x, int y);

  public abstract void resize(int width);

  /** Presses the keys together. */
  public abstract void press(Key... keys);

  /** The tab as a PNG image in base 64. */
  public abstract String screenshot();

  final Browser started() {
    try {
      Pattern address = Pattern.compile("ws://127\\.0\\.0\\.1:\\S+(?=\\n)");
      await("the browser's address in " + log, () -> address.matcher(printed()).find());
      connect(address.matcher(printed()).results().findFirst().orElseThrow().group());
      return this;
    } catch (RuntimeException | AssertionError e) {
      close();
      throw e;
    }
  }

  private String printed() {
    try {
      String printed = Files.readString(log, StandardCharsets.ISO_8859_1);
      assertThat(process.isAlive()).as("the browser runs, after:%n%s", printed).isTrue();
      return printed;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads a page anew, also if only its fragment differs from the last one's. */
  public final void open(String address) {
    if (address.contains("#")) {
      navigate("about:blank");
    }
    navigate(address);
    awaitPage(address);
  }

  /** Waits until a page whose address has this part is loaded and painted. */
  public final void awaitPage(String part) {
    await(
        part,
        () -> {
          try {
            String loaded = "document.readyState === 'complete' && location.href.includes(%s)";
            return value(loaded.formatted(quoted(part))).getAsBoolean();
          } catch (IllegalStateException thePageWentAway) {
            return false;
          }
        });
    value("new Promise((done) => requestAnimationFrame(() => done(true)))");
  }

  /** Waits until a whole frame has been drawn, with the scrolling and layout that were due. */
  public final void awaitDrawing() {
    value("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  }

  /** Waits until an expression is true. */
  public final void await(String expression) {
    await(expression, () -> value(expression).getAsBoolean());
  }

  private static void await(String what, BooleanSupplier done) {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (!done.getAsBoolean()) {
      assertThat(end - System.nanoTime()).as("waiting for %s", what).isPositive();
      LockSupport.parkNanos(Duration.ofMillis(40).toNanos());
    }
  }

  /** The value of a JavaScript expression. */
  public final JsonElement value(String expression) {
    return JsonParser.parseString(
        evaluate("(async () => JSON.stringify((await (" + expression + ")) ?? null))()"));
  }

  /** The strings of an expression whose value is an array. */
  public final List<String> strings(String expression) {
    return value(expression).getAsJsonArray().asList().stream()
        .map(JsonElement::getAsString)
        .toList();
  }

  /** The text of each element that is displayed, with its white space folded. */
  public final List<String> texts(String selector) {
    return strings(
        all(selector)
            + ".filter((e) => e.checkVisibility()).map((e) => e.innerText.replace(/\\s+/g, ' ').trim())");
  }

  /** Scrolls to the first such element that is displayed, and clicks on it. */
  public final void click(String selector) {
    List<String> at =
        strings(
            """
            ((e) => {
              e.scrollIntoView({block: "center"});
              const box = e.getClientRects()[0];
              return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
            })(%s.find((e) => e.checkVisibility()))"""
                .formatted(all(selector)));
    click(Integer.parseInt(at.get(0)), Integer.parseInt(at.get(1)));
  }

  /** Gives a field the focus and a value, as typing or choosing does. */
  public final void fill(String selector, String text) {
    value(
        "((e) => { e.focus(); e.value = %s; e.dispatchEvent(new Event('input', {bubbles: true})); })(%s[0])"
            .formatted(quoted(text), all(selector)));
  }

  /** An expression for the array of these elements. */
  public static String all(String selector) {
    return "[...document.querySelectorAll(" + quoted(selector) + ")]";
  }

  private static String quoted(String text) {
    return new Gson().toJson(text);
  }

  @Override
  public final void close() {
    List<ProcessHandle> family =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    family.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
