package org.goconform.properties.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.properties.program.Situation.APPEND_FROM_ITSELF;
import static org.goconform.properties.program.Situation.APPEND_NOTHING;
import static org.goconform.properties.program.Situation.APPEND_OVER_LIVE_ALIAS;
import static org.goconform.properties.program.Situation.ARGUMENT_CHANGED_BY_CALLEE;
import static org.goconform.properties.program.Situation.BAD_MAKE;
import static org.goconform.properties.program.Situation.BOXED_VALUE;
import static org.goconform.properties.program.Situation.CLEAR;
import static org.goconform.properties.program.Situation.COMMA_OK_INTO_OLD_VALUE;
import static org.goconform.properties.program.Situation.COMPOSITE_KEY;
import static org.goconform.properties.program.Situation.CONTAINER_AND_PART_ASSIGNED;
import static org.goconform.properties.program.Situation.COPY_OVERLAPS;
import static org.goconform.properties.program.Situation.DELETE_DURING_RANGE;
import static org.goconform.properties.program.Situation.ELEMENT_ADDRESS_HELD;
import static org.goconform.properties.program.Situation.FALLTHROUGH;
import static org.goconform.properties.program.Situation.FEW_NANS;
import static org.goconform.properties.program.Situation.GROWTH_DURING_RANGE;
import static org.goconform.properties.program.Situation.INDEX_AND_ELEMENT_ASSIGNED;
import static org.goconform.properties.program.Situation.INDEX_OUT_OF_RANGE;
import static org.goconform.properties.program.Situation.INTEGER_TO_STRING;
import static org.goconform.properties.program.Situation.LABELED_BRANCH;
import static org.goconform.properties.program.Situation.LOOP_VARIABLE_CAPTURED;
import static org.goconform.properties.program.Situation.LOW_BETWEEN_LENGTH_AND_CAPACITY;
import static org.goconform.properties.program.Situation.MANY_NANS;
import static org.goconform.properties.program.Situation.MID_GROWTH;
import static org.goconform.properties.program.Situation.NIL_FOLLOWED;
import static org.goconform.properties.program.Situation.NIL_MAP;
import static org.goconform.properties.program.Situation.PANIC_IN_TUPLE_ASSIGNMENT;
import static org.goconform.properties.program.Situation.RANGE_CHANGES_ITS_OPERAND;
import static org.goconform.properties.program.Situation.RANGE_OVER_ARRAY;
import static org.goconform.properties.program.Situation.RANGE_OVER_STRING;
import static org.goconform.properties.program.Situation.REALLOCATION_WITH_LIVE_ALIAS;
import static org.goconform.properties.program.Situation.RESULTS_STORED_IN_ELEMENTS;
import static org.goconform.properties.program.Situation.SLICED_PAST_LENGTH;
import static org.goconform.properties.program.Situation.SLICE_ESCAPES_LATE;
import static org.goconform.properties.program.Situation.SLICE_TO_ARRAY;
import static org.goconform.properties.program.Situation.TRACED_CALLS;
import static org.goconform.properties.program.Situation.UNHASHABLE_KEY;
import static org.goconform.properties.program.Situation.WIDE_INDEX;
import static org.goconform.properties.program.Situation.WIDE_SHIFT;
import static org.goconform.properties.program.Situation.ZERO_SIZE_VALUE;

import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.goconform.properties.program.BoundsWalk;
import org.goconform.properties.program.Draft;
import org.goconform.properties.program.RangeChanges;
import org.goconform.properties.program.Recipes;
import org.goconform.properties.program.Situation;
import org.goconform.properties.program.SliceLife;

/** Each property names the hard situations that a fair share of its programs must contain. */
class ProgramProperties extends Conformance {
  @Property
  @Rule("program.mixed")
  void statementsOfEveryKindWorkTogether(@ForAll Dice dice) {
    check(new Recipes(dice).mixed(), RESULTS_STORED_IN_ELEMENTS, RANGE_CHANGES_ITS_OPERAND);
  }

  @Property
  @Rule("program.control-flow")
  void loopsBranchesAndClosuresSeeTheRightVariables(@ForAll Dice dice) {
    check(new Recipes(dice).control(), LOOP_VARIABLE_CAPTURED, LABELED_BRANCH, FALLTHROUGH);
  }

  @Property
  @Rule("program.evaluation-order")
  void operandsAreEvaluatedBeforeAnythingIsAssigned(@ForAll Dice dice) {
    check(
        new Recipes(dice).order(),
        INDEX_AND_ELEMENT_ASSIGNED,
        CONTAINER_AND_PART_ASSIGNED,
        RESULTS_STORED_IN_ELEMENTS,
        TRACED_CALLS);
  }

  @Property
  @Rule("program.state-after-panic")
  void aPanicKeepsWhatWasDoneBeforeIt(@ForAll Dice dice) {
    check(new Recipes(dice).panics(), PANIC_IN_TUPLE_ASSIGNMENT, INDEX_OUT_OF_RANGE, NIL_FOLLOWED);
  }

  @Property
  @Rule("program.arithmetic")
  void integersOfEveryWidthWrapWhereverTheyAreStored(@ForAll Dice dice) {
    check(new Recipes(dice).arithmetic(), WIDE_SHIFT);
  }

  @Property
  @Rule("program.value-copies")
  void aCopyOfAnArrayOrStructIsIndependent(@ForAll Dice dice) {
    check(new Recipes(dice).copies(), ARGUMENT_CHANGED_BY_CALLEE, BOXED_VALUE, RANGE_OVER_ARRAY);
  }

  @Property
  @Rule("program.bounds")
  void aChainOfSliceExpressionsPanicsAtTheFirstBadIndex(@ForAll Script go, @ForAll Dice dice) {
    BoundsWalk walk = new BoundsWalk(go, dice);
    cover(
        walk.situations,
        INDEX_OUT_OF_RANGE,
        LOW_BETWEEN_LENGTH_AND_CAPACITY,
        SLICED_PAST_LENGTH,
        WIDE_INDEX,
        NIL_FOLLOWED,
        BAD_MAKE);
    check(go.source(), outcome -> assertThat(outcome).panickedIf(walk.panics()));
  }

  @Property
  @Rule("program.slices")
  void appendCopyAndSlicingWorkInEveryForm(@ForAll Dice dice) {
    check(
        new Recipes(dice).slices(),
        COPY_OVERLAPS,
        APPEND_FROM_ITSELF,
        APPEND_NOTHING,
        ZERO_SIZE_VALUE);
  }

  @Property
  @Rule("program.append-aliasing")
  void whatHoldsAnOldArrayKeepsSeeingThatArray(@ForAll Script go, @ForAll Dice dice) {
    cover(
        new SliceLife(go, dice).situations,
        REALLOCATION_WITH_LIVE_ALIAS,
        APPEND_OVER_LIVE_ALIAS,
        APPEND_FROM_ITSELF,
        RANGE_CHANGES_ITS_OPERAND,
        ELEMENT_ADDRESS_HELD,
        SLICE_ESCAPES_LATE);
    check(go.source());
  }

  @Property
  @Rule("program.slice-to-array")
  void anArrayFromASliceCopiesAndAPointerShares(@ForAll Dice dice) {
    check(new Recipes(dice).arrayConversions(), SLICE_TO_ARRAY);
  }

  @Property
  @Rule("program.strings")
  void stringsBytesAndRunesConvertAndSliceInAnyOrder(@ForAll Dice dice) {
    check(new Recipes(dice).strings(), RANGE_OVER_STRING, INTEGER_TO_STRING);
  }

  @Property
  @Rule("program.maps")
  void mapsWorkWithKeysOfEveryKind(@ForAll Dice dice) {
    check(
        new Recipes(dice).maps(), COMPOSITE_KEY, UNHASHABLE_KEY, NIL_MAP, COMMA_OK_INTO_OLD_VALUE);
  }

  @Property
  @Rule("program.change-during-range")
  void aMapMayChangeInAnyWayDuringARange(@ForAll Script go, @ForAll Dice dice) {
    RangeChanges program = new RangeChanges(go, dice);
    check(program.ordinary());
    cover(program.situations, MID_GROWTH, GROWTH_DURING_RANGE, DELETE_DURING_RANGE, CLEAR);
  }

  @Property
  @Rule("program.nan-keys")
  void nanKeysSurviveChangesDuringARange(@ForAll Script go, @ForAll Dice dice) {
    RangeChanges program = new RangeChanges(go, dice);
    check(program.withNans());
    cover(program.situations, FEW_NANS, MANY_NANS, CLEAR);
  }

  @Property
  @Rule("program.newer-features")
  void newerBuiltinsWorkAmongOlderStatements(@ForAll Dice dice) {
    check(new Recipes(dice).newer(), CLEAR);
  }

  private void check(Draft draft, Situation... wanted) {
    check(draft.source());
    cover(draft.situations, wanted);
  }

  private static void cover(Set<Situation> found, Situation... wanted) {
    for (Situation situation : wanted) {
      Situations.cover(situation.name(), found.contains(situation));
    }
  }
}
