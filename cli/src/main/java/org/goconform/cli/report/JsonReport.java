package org.goconform.cli.report;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.goconform.runner.Shard;
import org.goconform.runner.diff.Difference;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Unjudged;
import org.goconform.sh4.Coverage;
import org.goconform.spec.rules.Edition;
import org.goconform.spec.rules.SpecRule;

/** Writes the JSON that {@code docs/schema} describes. */
public final class JsonReport {
  static final int FORMAT = 1;

  private JsonReport() {}

  public static String of(Run run) {
    return text(run(run));
  }

  public static String of(Run run, List<Difference> differences) {
    JsonObject json = run(run);
    json.add("differences", array(differences, JsonReport::difference));
    return text(json);
  }

  /** The run, with what it reached of each target's runtime. */
  public static String of(Run run, Map<String, List<Coverage.Reach>> coverage) {
    JsonObject json = run(run);
    if (!coverage.isEmpty()) {
      JsonObject targets = new JsonObject();
      coverage.forEach(
          (target, functions) -> targets.add(target, array(functions, JsonReport::reach)));
      json.add("coverage", targets);
    }
    return text(json);
  }

  private static JsonObject reach(Coverage.Reach reach) {
    JsonObject json = new JsonObject();
    json.addProperty("function", reach.function());
    json.addProperty("reached", reach.reached());
    json.addProperty("instructions", reach.instructions());
    return json;
  }

  public static String ofRules(List<SpecRule> rules) {
    JsonObject json = new JsonObject();
    json.addProperty("format", FORMAT);
    json.add("rules", array(rules, JsonReport::rule));
    return text(json);
  }

  private static JsonObject rule(SpecRule rule) {
    JsonObject json = new JsonObject();
    json.addProperty("id", rule.id());
    json.addProperty("tier", Text.word(rule.tier()));
    json.addProperty("statement", rule.statement());
    json.addProperty("since", rule.since().toString());
    json.addProperty("link", rule.link());
    return json;
  }

  private static JsonObject run(Run run) {
    JsonObject json = new JsonObject();
    json.addProperty("format", FORMAT);
    json.addProperty("seed", run.report().seed());
    json.addProperty("version", Version.CURRENT);
    json.addProperty("edition", Edition.CURRENT);
    json.addProperty("complete", !run.report().interrupted());
    json.addProperty("strict", run.strict());
    if (!run.shard().equals(Shard.WHOLE)) {
      json.addProperty("shard", run.shard().toString());
      json.addProperty("plan", run.plan());
    }
    json.add("targets", array(run.targets(), JsonReport::target));
    json.add("results", array(run.report().results(), JsonReport::result));
    return json;
  }

  private static JsonObject target(Run.Subject target) {
    JsonObject json = new JsonObject();
    json.addProperty("name", target.name());
    json.addProperty("description", target.description());
    json.addProperty("seed", target.seed());
    addUnlessEmpty(json, "release", target.release());
    addUnlessEmpty(json, "baseline", target.baseline());
    target
        .gaps()
        .ifPresent(
            gaps -> {
              json.add("never-called", array(gaps.neverCalled(), JsonPrimitive::new));
              addUnlessEmpty(json, "not-compiled", gaps.notCompiled());
            });
    return json;
  }

  private static JsonObject result(Result result) {
    JsonObject json = new JsonObject();
    json.addProperty("target", result.target());
    json.addProperty("rule", result.rule());
    json.addProperty("tier", Text.word(result.tier()));
    json.addProperty("verdict", Text.word(result.verdict()));
    json.addProperty("tries", result.tries());
    json.addProperty("failures", result.failures());
    json.addProperty("undecided", result.undecided());
    json.addProperty("not-run", result.notRun());
    json.addProperty("millis", result.millis());
    addUnlessEmpty(json, "reason", result.reason());
    if (!result.findings().isEmpty()) {
      json.addProperty("reproducer", result.findings().get(0).reproducer());
      json.add("findings", array(result.findings(), JsonReport::finding));
    }
    addUnlessEmpty(json, "unjudged", array(result.unjudged(), JsonReport::unjudged));
    addUnlessEmpty(json, "notes", array(result.notes(), JsonPrimitive::new));
    addUnlessEmpty(json, "fixes", array(result.fixes(), JsonReport::finding));
    return json;
  }

  private static JsonObject unjudged(Unjudged some) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", some.kind().replace(' ', '-'));
    json.addProperty("reason", some.reason());
    json.addProperty("tries", some.tries());
    return json;
  }

  private static void addUnlessEmpty(JsonObject json, String name, JsonArray items) {
    if (!items.isEmpty()) {
      json.add(name, items);
    }
  }

  private static JsonObject finding(Finding finding) {
    JsonObject json = new JsonObject();
    json.addProperty("verdict", Text.word(finding.verdict()));
    json.addProperty("cause", finding.cause());
    json.addProperty("explanation", finding.explanation());
    json.addProperty("program", finding.program());
    json.addProperty("line", finding.line());
    json.addProperty("reproducer", finding.reproducer());
    addUnlessEmpty(json, "detail", finding.detail());
    addUnlessEmpty(json, "reason", finding.reason());
    return json;
  }

  private static JsonObject difference(Difference difference) {
    JsonObject json = new JsonObject();
    json.addProperty("rule", difference.rule());
    json.addProperty("kind", Text.word(difference.kind()));
    json.addProperty("programs", difference.programs());
    json.addProperty("program", difference.program());
    json.add("a", side(difference.a()));
    json.add("b", side(difference.b()));
    return json;
  }

  private static JsonObject side(Difference.Side side) {
    JsonObject json = new JsonObject();
    json.addProperty("target", side.target());
    json.addProperty("verdict", Text.word(side.verdict()));
    json.addProperty("output", side.transcript().output());
    json.addProperty("ending", Text.word(side.transcript().ending()));
    addUnlessEmpty(json, "explanation", side.explanation());
    return json;
  }

  private static void addUnlessEmpty(JsonObject json, String name, String text) {
    if (!text.isEmpty()) {
      json.addProperty(name, text);
    }
  }

  private static <T> JsonArray array(List<T> items, Function<T, JsonElement> convert) {
    JsonArray array = new JsonArray();
    items.forEach(item -> array.add(convert.apply(item)));
    return array;
  }

  private static String text(JsonObject json) {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json) + "\n";
  }
}
