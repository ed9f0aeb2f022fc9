package pgverdict.reports.chart;

/** The data do not allow the chart that was asked for. The message is for the user. */
public final class CannotDrawException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CannotDrawException(String message) {
        super(message);
    }
}
