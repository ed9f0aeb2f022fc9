package pgverdict.importers.table;

/** The mark between a number's whole part and its fraction; the other one may group thousands. */
public enum DecimalMark {
    POINT,
    COMMA
}
