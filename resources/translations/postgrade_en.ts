<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n weight(s)</source>
        <translation>
            <numerusform>%n weight</numerusform>
            <numerusform>%n weights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error goal was reached in %n epoch(s).</source>
        <translation>
            <numerusform>The error goal was reached in %n epoch.</numerusform>
            <numerusform>The error goal was reached in %n epochs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error goal was not reached in %n epoch(s).</source>
        <translation>
            <numerusform>The error goal was not reached in %n epoch.</numerusform>
            <numerusform>The error goal was not reached in %n epochs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error stopped falling after %n epoch(s).</source>
        <translation>
            <numerusform>The error stopped falling after %n epoch.</numerusform>
            <numerusform>The error stopped falling after %n epochs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) cannot be read.</source>
        <translation>
            <numerusform>%n value cannot be read.</numerusform>
            <numerusform>%n values cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing value(s) took the mean level.</source>
        <translation>
            <numerusform>%n missing value took the mean level.</numerusform>
            <numerusform>%n missing values took the mean level.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n non-detect(s).</source>
        <translation>
            <numerusform>%n non-detect.</numerusform>
            <numerusform>%n non-detects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) beyond the standard.</source>
        <translation>
            <numerusform>%n value beyond the standard.</numerusform>
            <numerusform>%n values beyond the standard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n network(s), %2 s.</source>
        <translation>
            <numerusform>%1, %n network, %2 s.</numerusform>
            <numerusform>%1, %n networks, %2 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indicator(s)</source>
        <translation>
            <numerusform>%n indicator</numerusform>
            <numerusform>%n indicators</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s)</source>
        <translation>
            <numerusform>%n grade</numerusform>
            <numerusform>%n grades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) not compared yet.</source>
        <translation>
            <numerusform>%n pair not compared yet.</numerusform>
            <numerusform>%n pairs not compared yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scores take the place of %n value(s) of the objects.</source>
        <translation>
            <numerusform>The scores take the place of %n value of the objects.</numerusform>
            <numerusform>The scores take the place of %n values of the objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier score(s) of the same experts changed.</source>
        <translation>
            <numerusform>%n earlier score of the same experts changed.</numerusform>
            <numerusform>%n earlier scores of the same experts changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) typed among the objects overrule the scores.</source>
        <translation>
            <numerusform>%n value typed among the objects overrule the scores.</numerusform>
            <numerusform>%n values typed among the objects overrule the scores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It learnt from %n precedent(s).</source>
        <translation>
            <numerusform>It learnt from %n precedent.</numerusform>
            <numerusform>It learnt from %n precedents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert(s)</source>
        <translation>
            <numerusform>%n expert</numerusform>
            <numerusform>%n experts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln precedent(s)</source>
        <translation>
            <numerusform>%Ln precedent</numerusform>
            <numerusform>%Ln precedents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to compare</source>
        <translation>
            <numerusform>%n to compare</numerusform>
            <numerusform>%n to compare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The times jump in %n place(s). Rows are taken as evenly spaced, so give a skipped time a row with blank values.</source>
        <translation>
            <numerusform>The times jump in %n place. Rows are taken as evenly spaced, so give a skipped time a row with blank values.</numerusform>
            <numerusform>The times jump in %n places. Rows are taken as evenly spaced, so give a skipped time a row with blank values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The system has %n indicator(s).</source>
        <translation>
            <numerusform>The system has %n indicator.</numerusform>
            <numerusform>The system has %n indicators.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n grade(s), numbered from 1 in this order: %1.</source>
        <translation>
            <numerusform>There is %n grade: %1.</numerusform>
            <numerusform>There are %n grades, numbered from 1 in this order: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rows are a time series. The inputs for each row are the values in the %n row(s) before it.</source>
        <translation>
            <numerusform>The rows are a time series. The inputs for each row are the values in the %n row before it.</numerusform>
            <numerusform>The rows are a time series. The inputs for each row are the values in the %n rows before it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training ended after %n epoch(s), when the validation error stopped falling.</source>
        <translation>
            <numerusform>Training ended after %n epoch, when the validation error stopped falling.</numerusform>
            <numerusform>Training ended after %n epochs, when the validation error stopped falling.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 over %n seed(s)</source>
        <translation>
            <numerusform>%1 over %n seed</numerusform>
            <numerusform>%1 over %n seeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) can be used.</source>
        <translation>
            <numerusform>%Ln row can be used.</numerusform>
            <numerusform>%Ln rows can be used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Classification: %1 (%2) from %n input(s).</source>
        <translation>
            <numerusform>Classification: %1 (%2) from %n input.</numerusform>
            <numerusform>Classification: %1 (%2) from %n inputs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time series: %1, %n step(s) ahead, from the %2 rows before.</source>
        <translation>
            <numerusform>Time series: %1, %n step ahead, from the %2 rows before.</numerusform>
            <numerusform>Time series: %1, %n steps ahead, from the %2 rows before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Regression: %1 from %n input(s).</source>
        <translation>
            <numerusform>Regression: %1 from %n input.</numerusform>
            <numerusform>Regression: %1 from %n inputs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %Ln row(s) whose class is given, %1 are classified correctly.</source>
        <translation>
            <numerusform>Of the %Ln row whose class is given, %1 are classified correctly.</numerusform>
            <numerusform>Of the %Ln rows whose class is given, %1 are classified correctly.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the %Ln row(s) where %1 is given, the RMSE is %2 and R² is %3.</source>
        <translation>
            <numerusform>On the %Ln row where %1 is given, the RMSE is %2 and R² is %3.</numerusform>
            <numerusform>On the %Ln rows where %1 is given, the RMSE is %2 and R² is %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with missing inputs filled by the training mean: %1.</source>
        <translation>
            <numerusform>%Ln row with missing inputs filled by the training mean: %1.</numerusform>
            <numerusform>%Ln rows with missing inputs filled by the training mean: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out for missing values: %1.</source>
        <translation>
            <numerusform>%Ln row left out for missing values: %1.</numerusform>
            <numerusform>%Ln rows left out for missing values: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) ahead.</source>
        <translation>
            <numerusform>%n step ahead.</numerusform>
            <numerusform>%n steps ahead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with an input outside the training range, where the network is unreliable.</source>
        <translation>
            <numerusform>%Ln row with an input outside the training range, where the network is unreliable.</numerusform>
            <numerusform>%Ln rows with an input outside the training range, where the network is unreliable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A forecast needs %n complete row(s) in succession.</source>
        <translation>
            <numerusform>A forecast needs %n complete row in succession.</numerusform>
            <numerusform>A forecast needs %n complete rows in succession.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden unit(s)</source>
        <translation>
            <numerusform>%n hidden unit</numerusform>
            <numerusform>%n hidden units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training ran for %n epoch(s).</source>
        <translation>
            <numerusform>Training ran for %n epoch.</numerusform>
            <numerusform>Training ran for %n epochs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tested on the last %Ln row(s), by training only on earlier ones.</source>
        <translation>
            <numerusform>Tested on the last %Ln row, by training only on earlier ones.</numerusform>
            <numerusform>Tested on the last %Ln rows, by training only on earlier ones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln check row(s), kept out of training.</source>
        <translation>
            <numerusform>Tested on %Ln check row, kept out of training.</numerusform>
            <numerusform>Tested on %Ln check rows, kept out of training.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln row(s) held out at random.</source>
        <translation>
            <numerusform>Tested on %Ln row held out at random.</numerusform>
            <numerusform>Tested on %Ln rows held out at random.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s)</source>
        <translation>
            <numerusform>%Ln region</numerusform>
            <numerusform>%Ln regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), %1 columns.</source>
        <translation>
            <numerusform>%Ln row, %1 columns.</numerusform>
            <numerusform>%Ln rows, %1 columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rows are %Ln region(s) of %1. The inputs are their texture features (first-order, co-occurrence and run-length), at %2 grey levels from %3 to %4. The study is for research, not for diagnosis.</source>
        <translation>
            <numerusform>The rows are %Ln region of %1. The inputs are their texture features (first-order, co-occurrence and run-length), at %2 grey levels from %3 to %4. The study is for research, not for diagnosis.</numerusform>
            <numerusform>The rows are %Ln regions of %1. The inputs are their texture features (first-order, co-occurrence and run-length), at %2 grey levels from %3 to %4. The study is for research, not for diagnosis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln image</numerusform>
            <numerusform>%Ln images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over as mostly padding: %Ln square(s).</source>
        <translation>
            <numerusform>Passed over as mostly padding: %Ln square.</numerusform>
            <numerusform>Passed over as mostly padding: %Ln squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the mean of %Ln object(s), counted equally.</source>
        <translation>
            <numerusform>This is the mean of %Ln object, counted equally.</numerusform>
            <numerusform>This is the mean of %Ln objects, counted equally.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the mean of %Ln object(s), weighted by “%1”.</source>
        <translation>
            <numerusform>This is the mean of %Ln object, weighted by “%1”.</numerusform>
            <numerusform>This is the mean of %Ln objects, weighted by “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln object(s) without a grade in the latest period.</source>
        <translation>
            <numerusform>It leaves out %Ln object without a grade in the latest period.</numerusform>
            <numerusform>It leaves out %Ln objects without a grade in the latest period.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln object(s) without a grade.</source>
        <translation>
            <numerusform>It leaves out %Ln object without a grade.</numerusform>
            <numerusform>It leaves out %Ln objects without a grade.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan is met in %L1 of %Ln figure(s).</source>
        <translation>
            <numerusform>The plan is met in %L1 of %Ln figure.</numerusform>
            <numerusform>The plan is met in %L1 of %Ln figures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the %Ln planned figure(s) is met.</source>
        <translation>
            <numerusform>The %Ln planned figure is not met.</numerusform>
            <numerusform>None of the %Ln planned figures is met.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln training row(s) repeat a check row, so the tested network does not learn them.</source>
        <translation>
            <numerusform>%Ln training row repeats a check row, so the tested network does not learn it.</numerusform>
            <numerusform>%Ln training rows repeat a check row, so the tested network does not learn them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comparison(s) made on an earlier table are left out.</source>
        <translation>
            <numerusform>%n comparison made on an earlier table is left out.</numerusform>
            <numerusform>%n comparisons made on an earlier table are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat the inputs of an earlier one, and no split parts them from it.</source>
        <translation>
            <numerusform>%Ln row repeats the inputs of an earlier one, and no split parts the two.</numerusform>
            <numerusform>%Ln rows repeat the inputs of an earlier one, and no split parts them from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Which value counts, in %Ln such cell(s)?</source>
        <translation>
            <numerusform>Which value counts, in %Ln such cell?</numerusform>
            <numerusform>Which value counts, in %Ln such cells?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) had several values.</source>
        <translation>
            <numerusform>%Ln cell had several values.</numerusform>
            <numerusform>%Ln cells had several values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n matrix(es)</source>
        <translation>
            <numerusform>%n matrix</numerusform>
            <numerusform>%n matrices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln period(s)</source>
        <translation>
            <numerusform>%Ln period</numerusform>
            <numerusform>%Ln periods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s) left out as %1: %2.</source>
        <translation>
            <numerusform>%Ln column left out as %1: %2.</numerusform>
            <numerusform>%Ln columns left out as %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out as %1: %2.</source>
        <translation>
            <numerusform>%Ln row left out as %1: %2.</numerusform>
            <numerusform>%Ln rows left out as %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it sets the grade of %Ln object(s)</source>
        <translation>
            <numerusform>it sets the grade of %Ln object</numerusform>
            <numerusform>it sets the grade of %Ln objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A monotone BP network joins the indicators&apos; levels into one. It learnt from the standards, the weights and %n precedent(s), whose grades are known.</source>
        <translation>
            <numerusform>A monotone BP network joins the indicators&apos; levels into one. It learnt from the standards, the weights and %n precedent, whose grades are known.</numerusform>
            <numerusform>A monotone BP network joins the indicators&apos; levels into one. It learnt from the standards, the weights and %n precedents, whose grades are known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 differs for %Ln object(s), and gives %2.</source>
        <translation>
            <numerusform>%1 differs for %Ln object, and gives %2.</numerusform>
            <numerusform>%1 differs for %Ln objects, and gives %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The evaluation covers %Ln object(s), on %1.</source>
        <translation>
            <numerusform>The evaluation covers %Ln object, on %1.</numerusform>
            <numerusform>The evaluation covers %Ln objects, on %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln object(s): %2.</source>
        <translation>
            <numerusform>%1, %Ln object: %2.</numerusform>
            <numerusform>%1, %Ln objects: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are close to the bound of “%2”.</source>
        <translation>
            <numerusform>%1 is close to the bound of “%2”.</numerusform>
            <numerusform>%1 are close to the bound of “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This criterion has %n indicator(s), and %1 of the whole weight.</source>
        <translation>
            <numerusform>This criterion has %n indicator, and %1 of the whole weight.</numerusform>
            <numerusform>This criterion has %n indicators, and %1 of the whole weight.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Periods are compared on the %n indicator(s) that they all have, so these scores can differ from those behind the grades.</source>
        <translation>
            <numerusform>Periods are compared on the %n indicator that they all have, so these scores can differ from those behind the grades.</numerusform>
            <numerusform>Periods are compared on the %n indicators that they all have, so these scores can differ from those behind the grades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on the indicators that the periods share, the scores of all %Ln object(s) rose, by %2 to %3 points.</source>
        <translation>
            <numerusform>%1, on the indicators that the periods share, the scores of all %Ln object rose, by %2 to %3 points.</numerusform>
            <numerusform>%1, on the indicators that the periods share, the scores of all %Ln objects rose, by %2 to %3 points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on the indicators that the periods share, the score rose for %2 of %Ln object(s).</source>
        <translation>
            <numerusform>%1, on the indicators that the periods share, the score rose for %2 of %Ln object.</numerusform>
            <numerusform>%1, on the indicators that the periods share, the score rose for %2 of %Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Between them the objects have %Ln planned figure(s), and meet %L1.</source>
        <translation>
            <numerusform>Between them the objects have %Ln planned figure, and meet %L1.</numerusform>
            <numerusform>Between them the objects have %Ln planned figures, and meet %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 meet all of theirs.</source>
        <translation>
            <numerusform>%1 meets all of its own.</numerusform>
            <numerusform>%1 meet all of theirs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The judgements of %n expert(s) are combined by their geometric mean.</source>
        <translation>
            <numerusform>The judgements of %n expert are combined by their geometric mean.</numerusform>
            <numerusform>The judgements of %n experts are combined by their geometric mean.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) did not come with the text. Copy and paste each by itself.</source>
        <translation>
            <numerusform>%n picture did not come with the text. Copy and paste each by itself.</numerusform>
            <numerusform>%n pictures did not come with the text. Copy and paste each by itself.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s) to write</source>
        <translation>
            <numerusform>%n chapter to write</numerusform>
            <numerusform>%n chapters to write</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n precedent(s) in conflict with the standards or with another precedent.</source>
        <translation>
            <numerusform>%n precedent in conflict with the standards or with another precedent.</numerusform>
            <numerusform>%n precedents in conflict with the standards or with another precedent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) without a prediction, because an input is missing.</source>
        <translation>
            <numerusform>%Ln row without a prediction, because an input is missing.</numerusform>
            <numerusform>%Ln rows without a prediction, because an input is missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each had the same %n seed(s), at most %L1 epochs, %L2 rows to learn and %L3 to validate. The test rows played no part in the choice.</source>
        <translation>
            <numerusform>Each had the same %n seed, at most %L1 epochs, %L2 rows to learn and %L3 to validate. The test rows played no part in the choice.</numerusform>
            <numerusform>Each had the same %n seeds, at most %L1 epochs, %L2 rows to learn and %L3 to validate. The test rows played no part in the choice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scores are those of %n expert(s).</source>
        <translation>
            <numerusform>The scores are those of %n expert.</numerusform>
            <numerusform>The scores are those of %n experts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has answered %n card(s).</source>
        <translation>
            <numerusform>“%1” has answered %n card.</numerusform>
            <numerusform>“%1” has answered %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The judgements of %n expert(s) are averaged.</source>
        <translation>
            <numerusform>The judgements of %n expert are averaged.</numerusform>
            <numerusform>The judgements of %n experts are averaged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert(s) graded %1 profile cards, each a made-up project with every top criterion at some grade.</source>
        <translation>
            <numerusform>%n expert graded %1 profile cards, each a made-up project with every top criterion at some grade.</numerusform>
            <numerusform>%n experts graded %1 profile cards, each a made-up project with every top criterion at some grade.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) were made for other criteria, and are left out.</source>
        <translation>
            <numerusform>%n card was made for other criteria, and is left out.</numerusform>
            <numerusform>%n cards were made for other criteria, and are left out.</numerusform>
        </translation>
    </message>
</context>
</TS>
