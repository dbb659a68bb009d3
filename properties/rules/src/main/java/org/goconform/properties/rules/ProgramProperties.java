package org.goconform.properties.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.properties.program.Recipe.ARITHMETIC;
import static org.goconform.properties.program.Recipe.ARRAY_CONVERSIONS;
import static org.goconform.properties.program.Recipe.BOUNDS_WALK;
import static org.goconform.properties.program.Recipe.CONTROL_FLOW;
import static org.goconform.properties.program.Recipe.COPIES;
import static org.goconform.properties.program.Recipe.EVALUATION_ORDER;
import static org.goconform.properties.program.Recipe.MAPS;
import static org.goconform.properties.program.Recipe.MIXED;
import static org.goconform.properties.program.Recipe.NAN_KEYS;
import static org.goconform.properties.program.Recipe.NEWER_FEATURES;
import static org.goconform.properties.program.Recipe.RANGE_CHANGES;
import static org.goconform.properties.program.Recipe.RECOVERED_PANICS;
import static org.goconform.properties.program.Recipe.SLICES;
import static org.goconform.properties.program.Recipe.SLICE_LIFE;
import static org.goconform.properties.program.Recipe.STRINGS;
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
import static org.goconform.properties.program.Situation.ENDS_IN_PANIC;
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

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.goconform.properties.program.MadeBy;
import org.goconform.properties.program.RandomProgram;
import org.goconform.properties.program.Situation;

/** Each property names the hard situations that a fair share of its programs must contain. */
class ProgramProperties extends Conformance {
  @Property
  @Rule("program.mixed")
  void statementsOfEveryKindWorkTogether(@ForAll @MadeBy(MIXED) RandomProgram program) {
    check(program, RESULTS_STORED_IN_ELEMENTS, RANGE_CHANGES_ITS_OPERAND);
  }

  @Property
  @Rule("program.control-flow")
  void loopsBranchesAndClosuresSeeTheRightVariables(
      @ForAll @MadeBy(CONTROL_FLOW) RandomProgram program) {
    check(program, LOOP_VARIABLE_CAPTURED, LABELED_BRANCH, FALLTHROUGH);
  }

  @Property
  @Rule("program.evaluation-order")
  void operandsAreEvaluatedBeforeAnythingIsAssigned(
      @ForAll @MadeBy(EVALUATION_ORDER) RandomProgram program) {
    check(
        program,
        INDEX_AND_ELEMENT_ASSIGNED,
        CONTAINER_AND_PART_ASSIGNED,
        RESULTS_STORED_IN_ELEMENTS,
        TRACED_CALLS);
  }

  @Property
  @Rule("program.state-after-panic")
  void aPanicKeepsWhatWasDoneBeforeIt(@ForAll @MadeBy(RECOVERED_PANICS) RandomProgram program) {
    check(program, PANIC_IN_TUPLE_ASSIGNMENT, INDEX_OUT_OF_RANGE, NIL_FOLLOWED);
  }

  @Property
  @Rule("program.arithmetic")
  void integersOfEveryWidthWrapWhereverTheyAreStored(
      @ForAll @MadeBy(ARITHMETIC) RandomProgram program) {
    check(program, WIDE_SHIFT);
  }

  @Property
  @Rule("program.value-copies")
  void aCopyOfAnArrayOrStructIsIndependent(@ForAll @MadeBy(COPIES) RandomProgram program) {
    check(program, ARGUMENT_CHANGED_BY_CALLEE, BOXED_VALUE, RANGE_OVER_ARRAY);
  }

  @Property
  @Rule("program.bounds")
  void aChainOfSliceExpressionsPanicsAtTheFirstBadIndex(
      @ForAll @MadeBy(BOUNDS_WALK) RandomProgram program) {
    cover(
        program,
        INDEX_OUT_OF_RANGE,
        LOW_BETWEEN_LENGTH_AND_CAPACITY,
        SLICED_PAST_LENGTH,
        WIDE_INDEX,
        NIL_FOLLOWED,
        BAD_MAKE);
    boolean panics = program.has(ENDS_IN_PANIC);
    check(program.source(), outcome -> assertThat(outcome).panickedIf(panics));
  }

  @Property
  @Rule("program.slices")
  void appendCopyAndSlicingWorkInEveryForm(@ForAll @MadeBy(SLICES) RandomProgram program) {
    check(program, COPY_OVERLAPS, APPEND_FROM_ITSELF, APPEND_NOTHING, ZERO_SIZE_VALUE);
  }

  @Property
  @Rule("program.append-aliasing")
  void whatHoldsAnOldArrayKeepsSeeingThatArray(@ForAll @MadeBy(SLICE_LIFE) RandomProgram program) {
    check(
        program,
        REALLOCATION_WITH_LIVE_ALIAS,
        APPEND_OVER_LIVE_ALIAS,
        APPEND_FROM_ITSELF,
        RANGE_CHANGES_ITS_OPERAND,
        ELEMENT_ADDRESS_HELD,
        SLICE_ESCAPES_LATE);
  }

  @Property
  @Rule("program.slice-to-array")
  void anArrayFromASliceCopiesAndAPointerShares(
      @ForAll @MadeBy(ARRAY_CONVERSIONS) RandomProgram program) {
    check(program, SLICE_TO_ARRAY);
  }

  @Property
  @Rule("program.strings")
  void stringsBytesAndRunesConvertAndSliceInAnyOrder(
      @ForAll @MadeBy(STRINGS) RandomProgram program) {
    check(program, RANGE_OVER_STRING, INTEGER_TO_STRING);
  }

  @Property
  @Rule("program.maps")
  void mapsWorkWithKeysOfEveryKind(@ForAll @MadeBy(MAPS) RandomProgram program) {
    check(program, COMPOSITE_KEY, UNHASHABLE_KEY, NIL_MAP, COMMA_OK_INTO_OLD_VALUE);
  }

  @Property
  @Rule("program.change-during-range")
  void aMapMayChangeInAnyWayDuringARange(@ForAll @MadeBy(RANGE_CHANGES) RandomProgram program) {
    check(program, MID_GROWTH, GROWTH_DURING_RANGE, DELETE_DURING_RANGE, CLEAR);
  }

  @Property
  @Rule("program.nan-keys")
  void nanKeysSurviveChangesDuringARange(@ForAll @MadeBy(NAN_KEYS) RandomProgram program) {
    check(program, FEW_NANS, MANY_NANS, CLEAR);
  }

  @Property
  @Rule("program.newer-features")
  void newerBuiltinsWorkAmongOlderStatements(
      @ForAll @MadeBy(NEWER_FEATURES) RandomProgram program) {
    check(program, CLEAR);
  }

  private void check(RandomProgram program, Situation... wanted) {
    check(program.source());
    cover(program, wanted);
  }

  private static void cover(RandomProgram program, Situation... wanted) {
    for (Situation situation : wanted) {
      Situations.cover(situation.name(), program.has(situation));
    }
  }
}
