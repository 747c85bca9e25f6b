<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>The name is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs one share of the votes for each of the %2 grades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shares “%1” add up to %2, not to 1 or 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a percentage, but it is not clear that the standards are. Write both on one scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could mean %1% or %2%. Write it with a % sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a rating of this indicator nor a grade&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula “%1” has no stored value. Calculate and save the workbook in Excel or WPS, or type the number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basic success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partial success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsuccessful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain numbers may be typical values or limits, which differ by half a grade. Choose which they are, or write signs such as ≤.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every grade has the same value, so the row cannot tell them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is out of order with its neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” overlaps the next better grade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a gap between “%1” and the next better grade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign of “%1” points against the order of the row. Check the sign, and which grade is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a two-sided row the best grade needs one range with two ends, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indicator has no standards yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a sign. Write ≤, ≥, &lt; or &gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number, a range such as 80~90, or a limit such as ≥90.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no % sign, unlike the rest of its row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type “%1” contradicts the order of the standards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grades&apos; names do not say whether “%1” or “%2” is the best. Choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project can have at most %1 indicators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up to %1 hidden layers of 1 to %2 units, such as 4,9, and for each layer one of logsig, tansig and purelin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight is missing. Give every indicator one, or none for equal weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight “%1” is not a number of 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight “%1” has no % sign, unlike others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every weight is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and “%2” are two columns for the same thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was left out as a note, a total or a heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares of votes are for one object, but there are several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns must be the grades of the standards: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no heading. Has its row slipped to the right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values are in %1, but the standards are in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No heading is the name of an indicator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is past the limit of %L1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no objects under the headings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No indicators were found. They need a column headed “indicator”, and a row each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standards need 2 to %1 grades, each in a column, but the table has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Veto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its contents do not fit together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Postgrade project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project was saved by a newer version of Postgrade. Update Postgrade to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is damaged or cut short (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is out of place or never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could have a decimal mark or a thousands separator. Write it without the separator, or save the table as XLSX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the name of a known encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not %1 text. Chinese Excel saves CSV as GB18030: choose that encoding (--encoding GB18030), or save the table as XLSX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one with a password. Save it as XLSX, without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sheet “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is past the limit of %L1 rows or %L2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, or is not an XLSX workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of 1 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread over seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published method, with the spread over seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · level %2 · rank %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the first network, on scaled levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuzzy layer (fixed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memberships T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BP network %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n weight(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>OR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level (better to the right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart&apos;s file must end in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The error goal was reached in %n epoch(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error goal was not reached in %n epoch(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error stopped falling after %n epoch(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The error grew without bound. Lower the learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training was stopped, and the best weights so far were kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · more is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · less is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · the middle is best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum, per sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum, batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L-BFGS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levenberg–Marquardt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at best %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) cannot be read.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Under half of the weight is measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borderline with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by the veto “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A veto&apos;s value is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n missing value(s) took the mean level.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n non-detect(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) beyond the standard.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Over %1 seeds the level runs from %2 to %3, and %4 give this grade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %n network(s), %2 s.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Training did not finish, so these grades are not reliable. Train again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuzzy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move row up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move row down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block has more columns than there is room for here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table can have at most %L1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · level %2 · beyond the standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n indicator(s), with the grades %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no column for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import standards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt *.xls)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as GB18030</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark those indicators as not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces the table in the project. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headings in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(leave out)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(object&apos;s name)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(note)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Postgrade next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Postgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postgrade %1 grades projects against standards with a fuzzy BP network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postgrade was not closed properly. Open the unsaved work on “%1”, from %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is measured, and how much it counts. Leave the weights blank to make them equal. Write Economy/Income for a criterion within a criterion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the first indicator in the row above, paste a table from Excel or Word, or import one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n indicator(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each site or project, with its measured values. Each cell is tinted by its grade. Leave a cell blank if its value is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the first object in the row above, paste a table from Excel or Word, or import one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Membership matrix T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicator levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even a blank table can be exported, filled in with Excel, and imported again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held back most by: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects ranked by level. Click one to see what lies behind its grade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radar chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter some objects to see their grades here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grades appear here once the network is trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standards, weights or settings have changed. Train again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete the indicators and standards first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 graded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each grade write a range (80~90), a limit (≤0.5), a typical value (85) or a rating (A). Check the last column to see how each row was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Membership matrix R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R appears once the standards have no problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Membership matrix R, with a column for each level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a complete row to see its curve from value to level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Project post-evaluation: from your standards to grades that you can defend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste your own indicators, standards and objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a table in an Excel workbook or a CSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on with a saved .pgrade file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples and templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects that you save will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stable method: the network learns your standards and weights. Improving an indicator never worsens a level, and the seed does not matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published method: for reproducing papers. It ignores the weights, and its grades can depend on the seed, so their spread over 10 seeds is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BP network learns samples interpolated between your standards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This appears once the standards have no problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Train to watch the error fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postgrade project (*.pgrade)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened. Overwrite those changes? Choose No to save under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project success degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twelve usual aspects of a project, each rated from A to E.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>success-en</source>
        <extracomment>The name of a file in resources/examples</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree of criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit criterion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PNG, SVG or PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typical values, in the middle of each grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limits, each closing its grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain numbers are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the best grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what plain numbers are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a grade before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour and place of grade %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number up to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stable (recommended)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps c</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding of CSV files, such as GB18030 (default: UTF-8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet to read from a workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How results are printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads to use (default: one for each core)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved project, whose network is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table with a row per indicator and a column per grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table with a row per object and a column per indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of one object&apos;s shares of votes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet that holds the standards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet that holds the objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What plain numbers in the standards are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which grade is the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out indicators that have no column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grading method (default: stable)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples between two standards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed of the random numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project, with its network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the interpolated samples (.csv or .xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the table of results too (.csv or .xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of the published method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units in each hidden layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>logsig, tansig or purelin, one for each layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training algorithm (default: online)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File to write (.png, .svg or .pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which chart (default: ranking)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object of a radar chart (default: the best)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicator of a curve (default: the first)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An XLSX, CSV or TSV file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postgrade grades projects against standards with a fuzzy BP network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a network and grade objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a chart of a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a file&apos;s cells as they are read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a .pgrade file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project to open in the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the study is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a project, or --standards and --objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --objects too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rate must be above 0, and each setting a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network&apos;s own settings need --method published.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column for: %1. Add the columns, or leave these indicators out with --measured-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --values typical or --values limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --best first or --best last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No indicator is measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stored network fits these standards and settings, so one is trained now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command uses this file already, and will not overwrite it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
