package org.goconform.cli.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.runner.Shard;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Unjudged;
import org.goconform.runner.results.Verdict;
import org.goconform.runner.triage.Causes;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Edition;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.text.TextFile;

/** Reads what {@link JsonReport} wrote. */
public final class ResultsFile {
  /** A rule's id becomes a file name and a link. */
  private static final Pattern RULE_ID = Pattern.compile("[a-z0-9][a-z0-9.-]*");

  private final Path file;

  private ResultsFile(Path file) {
    this.file = file;
  }

  /** Reads a file, and gives {@code notices} a line if another goconform wrote it. */
  public static Run read(Path file, Consumer<String> notices) {
    ResultsFile reader = new ResultsFile(file);
    try {
      JsonObject json = reader.object(JsonParser.parseString(TextFile.read(file)));
      Run run = reader.run(json);
      if ((json.has("edition") ? reader.number(json, "edition") : Edition.FIRST)
          != Edition.CURRENT) {
        notices.accept(
            file
                + " was recorded by another goconform. Its verdicts are read as they are; 'goconform check --json' writes this one's");
      }
      return run;
    } catch (JsonParseException e) {
      throw reader.refusal("it is cut off, or is not JSON");
    }
  }

  private Run run(JsonObject json) {
    long format = number(json, "format");
    if (format != JsonReport.FORMAT) {
      throw refusal("its format is " + format + ", and this release reads " + JsonReport.FORMAT);
    }
    List<Run.Subject> targets = list(json, "targets", this::target);
    List<Result> results = list(json, "results", result -> result(result, targets));
    for (Result result : results) {
      if (targets.stream().noneMatch(target -> target.name().equals(result.target()))) {
        throw refusal("'targets' lacks " + result.target());
      }
    }
    return new Run(
        new Report(number(json, "seed"), results, !flag(json, "complete")),
        targets,
        flag(json, "strict"),
        json.has("shard") ? Shard.parse(text(json, "shard")) : Shard.WHOLE,
        optionalText(json, "plan"));
  }

  private Run.Subject target(JsonObject json) {
    return new Run.Subject(
        text(json, "name"),
        text(json, "description"),
        number(json, "seed"),
        optionalText(json, "release"),
        optionalText(json, "baseline"),
        json.has("never-called")
            ? Optional.of(new Gaps(texts(json, "never-called"), optionalText(json, "not-compiled")))
            : Optional.empty());
  }

  private static List<String> texts(JsonObject json, String name) {
    return json.get(name) instanceof JsonArray items
        ? items.asList().stream()
            .filter(JsonElement::isJsonPrimitive)
            .map(JsonElement::getAsString)
            .toList()
        : List.of();
  }

  private Result result(JsonObject json, List<Run.Subject> targets) {
    String target = text(json, "target");
    String rule = text(json, "rule");
    if (!RULE_ID.matcher(rule).matches()) {
      throw refusal("'" + rule + "' is not a rule's id");
    }
    String baseline =
        targets.stream()
            .filter(each -> each.name().equals(target))
            .map(Run.Subject::baseline)
            .findFirst()
            .orElse("");
    return new Result(
        target,
        rule,
        constant(json, "tier", Tier.values()),
        constant(json, "verdict", Verdict.values()),
        number(json, "tries"),
        number(json, "failures"),
        number(json, "millis"),
        optionalText(json, "reason"),
        optionalList(json, "findings", one -> finding(target, rule, one)),
        optionalList(
            json,
            "unjudged",
            one ->
                new Unjudged(
                    text(one, "kind").equalsIgnoreCase("undecided"),
                    text(one, "reason"),
                    number(one, "tries"))),
        texts(json, "notes"),
        optionalList(json, "fixes", one -> finding(baseline, rule, one)),
        Optional.empty());
  }

  /** As this goconform works it out, so that faults from several goconforms are grouped alike. */
  private String cause(JsonObject finding) {
    try {
      Replay replay = Replay.of(file.toString(), text(finding, "reproducer"));
      return replay.rule().isPresent() ? Causes.of(replay).toString() : text(finding, "cause");
    } catch (CannotRun outsideThisSubset) {
      return text(finding, "cause");
    }
  }

  private <T> List<T> optionalList(JsonObject json, String name, Function<JsonObject, T> convert) {
    return json.has(name) ? list(json, name, convert) : List.of();
  }

  private Finding finding(String target, String rule, JsonObject json) {
    return new Finding(
        target,
        rule,
        constant(json, "verdict", Verdict.values()),
        cause(json),
        text(json, "program"),
        (int) number(json, "line"),
        text(json, "explanation"),
        optionalText(json, "detail"),
        text(json, "reproducer"),
        optionalText(json, "reason"));
  }

  private <T> List<T> list(JsonObject json, String name, Function<JsonObject, T> convert) {
    if (!json.has(name) || !json.get(name).isJsonArray()) {
      throw refusal("it has no list '" + name + "'");
    }
    return json.getAsJsonArray(name).asList().stream().map(this::object).map(convert).toList();
  }

  private JsonObject object(JsonElement element) {
    if (element instanceof JsonObject object) {
      return object;
    }
    throw refusal("a JSON object is missing");
  }

  private <E extends Enum<E>> E constant(JsonObject json, String name, E[] values) {
    String text = text(json, name);
    return Stream.of(values)
        .filter(value -> Text.word(value).equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(() -> refusal("'" + text + "' is not a " + name));
  }

  private String optionalText(JsonObject json, String name) {
    return json.has(name) ? text(json, name) : "";
  }

  private String text(JsonObject json, String name) {
    return field(json, name, JsonPrimitive::isString, "text").getAsString();
  }

  private long number(JsonObject json, String name) {
    return field(json, name, JsonPrimitive::isNumber, "a number").getAsLong();
  }

  private boolean flag(JsonObject json, String name) {
    return field(json, name, JsonPrimitive::isBoolean, "true or false").getAsBoolean();
  }

  private JsonPrimitive field(
      JsonObject json, String name, Predicate<JsonPrimitive> is, String what) {
    if (json.get(name) instanceof JsonPrimitive value && is.test(value)) {
      return value;
    }
    throw refusal("'" + name + "' is missing or is not " + what);
  }

  private CannotRun refusal(String why) {
    return new CannotRun(file + ": not a results file of 'goconform check --json': " + why);
  }
}
