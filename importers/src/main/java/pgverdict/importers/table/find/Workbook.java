package pgverdict.importers.table.find;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.table.grid.Context;
import pgverdict.importers.table.grid.Grid;
import pgverdict.importers.table.grid.Row;
import pgverdict.importers.table.split.Block;
import pgverdict.importers.table.split.Grids;

/** Finds the tables on the visible sheets of an {@code .xlsx} workbook. A row's number is its line. */
final class Workbook {
    private static final byte[] ZIP = {'P', 'K', 3, 4};
    private static final int MOST_COLUMNS = 500;

    /** A spreadsheet keeps 15 digits; what follows them is noise from binary fractions. */
    private static final MathContext DIGITS = new MathContext(15);

    private Workbook() {}

    static boolean holds(InputFile file) throws IOException {
        if (!file.head().startsWith("PK")) {
            return false;
        }
        try (InputStream in = file.open()) {
            return Arrays.equals(in.readNBytes(ZIP.length), ZIP)
                    && (file.head().contains("xl/") || file.name().matches("(?i).*\\.xls[xm]"));
        }
    }

    static List<Grid> tables(InputFile file) throws IOException {
        List<Grid> grids = new ArrayList<>();
        try (InputStream in = file.open();
                ReadableWorkbook workbook = new ReadableWorkbook(in, new ReadingOptions(true, true))) {
            for (Sheet sheet : workbook.getSheets().toList()) {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                    Context context = Context.filling(List.of(sheet.getName()));
                    grids.addAll(Grids.of(file.name(), Block.of(rows(sheet), 0, true), context));
                }
            }
        } catch (IOException | ExcelReaderException | IllegalArgumentException broken) {
            throw new IOException(
                    "This workbook is damaged or not an .xlsx file (" + broken.getMessage()
                            + "). Save it again, or as CSV.",
                    broken);
        }
        return grids;
    }

    private static List<Row> rows(Sheet sheet) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (Stream<org.dhatim.fastexcel.reader.Row> stream = sheet.openStream()) {
            stream.forEach(row -> {
                if (!rows.isEmpty() && rows.get(rows.size() - 1).line() < row.getRowNum() - 1) {
                    rows.add(new Row(row.getRowNum() - 1, List.of()));
                }
                rows.add(new Row(
                        row.getRowNum(),
                        row.stream().limit(MOST_COLUMNS).map(Workbook::text).toList()));
            });
        }
        return rows;
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return cell.getValue() == null ? "" : cell.getText();
        }
        String format = cell.getDataFormatString() == null ? "" : cell.getDataFormatString();
        String code = format.replaceAll("\"[^\"]*\"|\\[[^\\]]*]|\\\\.", "");
        if (code.matches("(?i).*(?:yy|dd|d/|/d).*")) {
            return cell.asDate().toString();
        }
        boolean percent = code.contains("%");
        BigDecimal shown = percent ? number.movePointRight(2) : number;
        return shown.round(DIGITS).stripTrailingZeros().toPlainString() + (percent ? "%" : "");
    }
}
