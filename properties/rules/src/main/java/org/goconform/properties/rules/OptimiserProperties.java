package org.goconform.properties.rules;

import static org.goconform.properties.general.Variety.BUILTINS;
import static org.goconform.properties.general.Variety.CALLS;
import static org.goconform.properties.general.Variety.COPIES;
import static org.goconform.properties.general.Variety.GENERICS;
import static org.goconform.properties.general.Variety.GLOBALS;
import static org.goconform.properties.general.Variety.IDIOMS;
import static org.goconform.properties.general.Variety.INTRINSICS;
import static org.goconform.properties.general.Variety.ITERATORS;
import static org.goconform.properties.general.Variety.KERNELS;
import static org.goconform.properties.general.Variety.LIFETIMES;
import static org.goconform.properties.general.Variety.METHODS;
import static org.goconform.properties.general.Variety.NUMBERS;
import static org.goconform.properties.general.Variety.ORDER;
import static org.goconform.properties.general.Variety.PANICS;
import static org.goconform.properties.general.Variety.VARIANTS;
import static org.goconform.properties.general.Variety.VIEWS;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import org.goconform.properties.general.Dwelling;
import org.goconform.properties.general.GeneralProgram;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.goconform.properties.mutation.Mutants;
import org.goconform.spec.Program;

@PropertyDefaults(tries = 100) // Each program costs a compiler as much as fifteen of another rule.
class OptimiserProperties extends Conformance {
  /** On the reference they only show that the generator and the judge agree. */
  private static final int EVALUATED = 4;

  @Property
  @Rule(value = "program.call-graphs", evaluated = EVALUATED)
  void effectsComeInTheirOrder(@ForAll @Dwelling(CALLS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.guards", evaluated = EVALUATED)
  void whatACompilerProvesHoldsForEveryInput(@ForAll @Dwelling(NUMBERS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.idioms", evaluated = EVALUATED)
  void aRewrittenIdiomDoesWhatItSays(@ForAll @Dwelling(IDIOMS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.variants", evaluated = EVALUATED)
  void inliningAndFoldingChangeNothing(@ForAll @Dwelling(VARIANTS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.methods", evaluated = EVALUATED)
  void aMethodGetsItsReceiverByEveryWay(@ForAll @Dwelling(METHODS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.views", evaluated = EVALUATED)
  void allViewsOfAnArraySeeItsElements(@ForAll @Dwelling(VIEWS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.generics", evaluated = EVALUATED)
  void anInstanceIsTheFunctionWrittenOut(@ForAll @Dwelling(GENERICS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.iterators", evaluated = EVALUATED)
  void anIteratorsBodyIsALoopBody(@ForAll @Dwelling(ITERATORS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.operand-order", evaluated = EVALUATED)
  void callsInOperandsComeFromLeftToRight(@ForAll @Dwelling(ORDER) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.initialisers", evaluated = EVALUATED)
  void aGlobalSeesWhatWasInitialisedBeforeIt(@ForAll @Dwelling(GLOBALS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.kernels", evaluated = EVALUATED)
  void anExpressionIsRightForEveryInput(@ForAll @Dwelling(KERNELS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.lost-panics", evaluated = EVALUATED)
  void anOperandPanicsThoughItsValueIsNotNeeded(@ForAll @Dwelling(PANICS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.lifetimes", evaluated = EVALUATED)
  void storageLastsWhileItCanBeReached(@ForAll @Dwelling(LIFETIMES) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.copies", evaluated = EVALUATED)
  void aCopyIsWholeAndItsOwn(@ForAll @Dwelling(COPIES) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.intrinsics", evaluated = EVALUATED)
  void aFunctionMadeIntoInstructionsDoesWhatItSays(
      @ForAll @Dwelling(INTRINSICS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.builtins", evaluated = EVALUATED)
  void theNewerBuiltInsAreRightAmongOtherOperations(
      @ForAll @Dwelling(BUILTINS) GeneralProgram program) {
    check(program.source());
  }

  @Property
  @Rule(value = "program.mutants", evaluated = EVALUATED)
  void aProgramThatIsChangedAtRandomStillMeansWhatItSays(
      @ForAll @Dwelling(IDIOMS) GeneralProgram program, @ForAll Dice dice) {
    check(Mutants.of(Program.parse("original.go", program.source()), dice.bits()));
  }
}
