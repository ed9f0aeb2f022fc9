package pgverdict.analysis.result;

/** A two-sided t-test of candidate minus baseline. */
public record TTest(double t, double df, double p) {}
