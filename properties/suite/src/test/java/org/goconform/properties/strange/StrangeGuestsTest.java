package org.goconform.properties.strange;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.goconform.guest.GuestTarget;
import org.goconform.guest.images.Images;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.sh4.Board;
import org.goconform.sh4.Image;
import org.goconform.sh4.Symbol;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.targets.Target;
import org.junit.jupiter.api.Test;

/** The bundled guest runtime, made eager or slow but left right. */
class StrangeGuestsTest {
  private static final int TRIES = Integer.getInteger("goconform.tries", 15);
  private static final Image IMAGE = Image.of(Images.bundled());
  private static final List<SpecRule> LANGUAGE =
      Catalogue.bundled().rules().stream().filter(rule -> rule.tier() == Tier.LANGUAGE).toList();

  @Test
  void aCollectionAtEveryAllocationRaisesNoAlarm() {
    Symbol heap = IMAGE.find("heap").orElseThrow();
    int untilCollection = heap.address() + heap.size() - Integer.BYTES;
    LongAdder collections = new LongAdder();

    List<Result> results =
        check(
            LANGUAGE,
            board -> {
              // The count of bytes left is spent at the start, and again after each collection has
              // reset it.
              board.observe(
                  IMAGE.address("runtime.registerGCRoots"), b -> b.write32(untilCollection, -1));
              board.observe(
                  IMAGE.address("heap_sweep"),
                  b -> {
                    collections.increment();
                    b.observe(b.returnAddress(), after -> after.write32(untilCollection, -1));
                  });
            });

    assertThat(collections.sum()).isGreaterThan((long) TRIES * LANGUAGE.size());
    assertThat(results).extracting(Result::verdict).containsOnly(Verdict.PASS, Verdict.SKIPPED);
  }

  @Test
  void aConstantHashIsRightButSlow() {
    List<SpecRule> rules = new ArrayList<>(Catalogue.bundled().select(List.of("cost.*")));
    LANGUAGE.stream().filter(rule -> rule.id().startsWith("map.")).forEach(rules::add);

    List<Result> results =
        check(rules, board -> board.hook(IMAGE.address("runtime.memhash32"), b -> 7));

    assertThat(results)
        .filteredOn(result -> result.verdict().isViolation(true))
        .extracting(Result::rule)
        .contains("cost.map-lookup-is-flat")
        .allMatch(rule -> rule.startsWith("cost."));
  }

  private static List<Result> check(List<SpecRule> rules, Consumer<Board> change) {
    try (Target target =
        new GuestTarget(
            "strange",
            "",
            Profiles.LIBGODC,
            () -> {
              Sh4Machine machine = new Sh4Machine(IMAGE);
              change.accept(machine.board());
              return machine;
            })) {
      return new Check(List.of(target), Options.of(rules).withTries(TRIES), Map.of(), Listener.NONE)
          .run()
          .results();
    }
  }
}
