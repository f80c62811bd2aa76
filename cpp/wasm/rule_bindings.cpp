// What every module says of rules and their formulas.

#include "wasm/rule_bindings.hpp"

#include <memory>

#include "rule/term_values.hpp"

namespace knightwalk::wasm {

Formula formulaOf(const Bytes& bytecode) {
  std::optional<std::vector<Formula>> formulas = Formula::parseAll(fromJs(bytecode));
  if (!formulas || formulas->size() != 1) std::abort();
  return std::move(formulas->front());
}

EMSCRIPTEN_BINDINGS(rule) {
  emscripten::constant("maxFormulas", Score::maxValues);

  emscripten::enum_<ChoiceId>("ChoiceId")
      .value("lowest", ChoiceId::lowest)
      .value("euclidean", ChoiceId::euclidean)
      .value("taxicab", ChoiceId::taxicab)
      .value("chebyshev", ChoiceId::chebyshev)
      .value("primes", ChoiceId::primes)
      .value("divisors", ChoiceId::divisors);
  emscripten::enum_<Problem>("Problem")
      .value("none", Problem::none)
      .value("divisionByZero", Problem::divisionByZero)
      .value("negativeExponent", Problem::negativeExponent)
      .value("tooLarge", Problem::tooLarge);
  emscripten::enum_<Clause>("Clause")
      .value("choose", Clause::choose)
      .value("only", Clause::only)
      .value("terms", Clause::terms);

  Record<RuleBytecode>("RuleBytecode")
      .converted<&RuleBytecode::choose>("choose")
      .converted<&RuleBytecode::only>("only");
  Record<Fault>("Fault")
      .field("problem", &Fault::problem)
      .field("clause", &Fault::clause)
      .converted<&Fault::move>("move")
      .converted<&Fault::label>("number");

  emscripten::function(
      "makeTermValues",
      +[](const Bytes& bytecode, const Float64s& labels, const Int32s& coordinates, double firstMove) {
        return std::make_unique<TermValues>(
            formulaOf(bytecode),
            TermSquares{fromJs(labels), emscripten::convertJSArrayToNumberVector<double>(coordinates),
                        fromJs(firstMove)});
      });
  emscripten::class_<TermValues>("TermValues")
      .function("advance", &TermValues::advance)
      .function("fault", &TermValues::fault)
      .function("values", +[](const TermValues& terms) { return toJs(terms.values()); });
}

}  // namespace knightwalk::wasm
