<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>The name is missing.</source>
        <translation>缺少名称。</translation>
    </message>
    <message>
        <source>The name “%1” is used twice.</source>
        <translation>名称“%1”重复。</translation>
    </message>
    <message>
        <source>“%1” needs one share of the votes for each of the %2 grades.</source>
        <translation>“%1”须为 %2 个等级各给出一个得票比例。</translation>
    </message>
    <message>
        <source>The shares “%1” add up to %2, not to 1 or 100%.</source>
        <translation>得票比例“%1”之和为 %2，而不是 1 或 100%。</translation>
    </message>
    <message>
        <source>“%1” is a percentage, but it is not clear that the standards are. Write both on one scale.</source>
        <translation>“%1”是百分数，但无法确定评价标准是否也是。请统一两者的写法。</translation>
    </message>
    <message>
        <source>“%1” could mean %1% or %2%. Write it with a % sign.</source>
        <translation>“%1”可能是 %1%，也可能是 %2%。请加上 % 号。</translation>
    </message>
    <message>
        <source>“%1” is neither a rating of this indicator nor a grade&apos;s name.</source>
        <translation>“%1”既不是该指标的评语，也不是等级名称。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数值。</translation>
    </message>
    <message>
        <source>The formula “%1” has no stored value. Calculate and save the workbook in Excel or WPS, or type the number.</source>
        <translation>公式“%1”没有保存计算结果。请在 Excel 或 WPS 中计算并保存工作簿，或直接输入数值。</translation>
    </message>
    <message>
        <source>Complete success</source>
        <translation>完全成功</translation>
    </message>
    <message>
        <source>Basic success</source>
        <translation>基本成功</translation>
    </message>
    <message>
        <source>Partial success</source>
        <translation>部分成功</translation>
    </message>
    <message>
        <source>Unsuccessful</source>
        <translation>不成功</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Plain numbers may be typical values or limits, which differ by half a grade. Choose which they are, or write signs such as ≤.</source>
        <translation>不带符号的数值可能是典型值，也可能是限值，两者相差半级。请选择其一，或写明 ≤ 等符号。</translation>
    </message>
    <message>
        <source>Every grade has the same value, so the row cannot tell them apart.</source>
        <translation>各等级的数值相同，无法区分等级。</translation>
    </message>
    <message>
        <source>“%1” is out of order with its neighbours.</source>
        <translation>“%1”与相邻等级的大小顺序不一致。</translation>
    </message>
    <message>
        <source>“%1” overlaps the next better grade.</source>
        <translation>“%1”与较优的相邻等级重叠。</translation>
    </message>
    <message>
        <source>There is a gap between “%1” and the next better grade.</source>
        <translation>“%1”与较优的相邻等级之间有空缺。</translation>
    </message>
    <message>
        <source>The sign of “%1” points against the order of the row. Check the sign, and which grade is best.</source>
        <translation>“%1”的符号与本行的顺序相反。请检查符号，以及哪个等级最优。</translation>
    </message>
    <message>
        <source>In a two-sided row the best grade needs one range with two ends, not “%1”.</source>
        <translation>双侧标准的最优等级须是一个有上下限的区间，而不是“%1”。</translation>
    </message>
    <message>
        <source>The indicator has no standards yet.</source>
        <translation>该指标还没有评价标准。</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>单元格为空。</translation>
    </message>
    <message>
        <source>“%1” is not a sign. Write ≤, ≥, &lt; or &gt;.</source>
        <translation>“%1”不是关系符。请填写 ≤、≥、&lt; 或 &gt;。</translation>
    </message>
    <message>
        <source>“%1” is not a number, a range such as 80~90, or a limit such as ≥90.</source>
        <translation>“%1”不是数值、区间（如 80~90）或限值（如 ≥90）。</translation>
    </message>
    <message>
        <source>“%1” has no % sign, unlike the rest of its row.</source>
        <translation>“%1”没有 % 号，与本行其他单元格不一致。</translation>
    </message>
    <message>
        <source>The type “%1” contradicts the order of the standards.</source>
        <translation>类型“%1”与评价标准的顺序矛盾。</translation>
    </message>
    <message>
        <source>The grades&apos; names do not say whether “%1” or “%2” is the best. Choose one.</source>
        <translation>从等级名称无法判断“%1”和“%2”哪个最优，请选择。</translation>
    </message>
    <message>
        <source>A project can have at most %1 indicators.</source>
        <translation>一个项目最多有 %1 项指标。</translation>
    </message>
    <message>
        <source>Give up to %1 hidden layers of 1 to %2 units, such as 4,9, and for each layer one of logsig, tansig and purelin.</source>
        <translation>最多 %1 个隐含层，每层 1 至 %2 个节点，如 4,9；每层的激活函数为 logsig、tansig 或 purelin。</translation>
    </message>
    <message>
        <source>The weight is missing. Give every indicator one, or none for equal weights.</source>
        <translation>缺少权重。请为每项指标填写权重，或全部留空表示等权。</translation>
    </message>
    <message>
        <source>The weight “%1” is not a number of 0 or more.</source>
        <translation>权重“%1”不是大于等于 0 的数值。</translation>
    </message>
    <message>
        <source>The weight “%1” has no % sign, unlike others.</source>
        <translation>权重“%1”没有 % 号，与其他权重不一致。</translation>
    </message>
    <message>
        <source>Every weight is 0.</source>
        <translation>所有权重都是 0。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1).</source>
        <translation>无法打开文件（%1）。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 GB.</source>
        <translation>文件超过 1 GB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>无法写入文件（%1）。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are two columns for the same thing.</source>
        <translation>“%1”和“%2”两列对应同一项内容。</translation>
    </message>
    <message>
        <source>“%1” was left out as a note, a total or a heading.</source>
        <translation>“%1”被视为注释、合计或表头，未导入。</translation>
    </message>
    <message>
        <source>Shares of votes are for one object, but there are several.</source>
        <translation>得票比例只适用于一个评价对象，但现在有多个。</translation>
    </message>
    <message>
        <source>The columns must be the grades of the standards: %1.</source>
        <translation>各列须是评价标准中的等级：%1。</translation>
    </message>
    <message>
        <source>“%1” has no heading. Has its row slipped to the right?</source>
        <translation>“%1”没有列标题。这一行是否向右错位了？</translation>
    </message>
    <message>
        <source>The values are in %1, but the standards are in %2.</source>
        <translation>实测值的单位是 %1，而评价标准的单位是 %2。</translation>
    </message>
    <message>
        <source>No heading is the name of an indicator.</source>
        <translation>没有任何列标题与指标名称相符。</translation>
    </message>
    <message>
        <source>The table is past the limit of %L1 columns.</source>
        <translation>表格超过 %L1 列的上限。</translation>
    </message>
    <message>
        <source>There are no objects under the headings.</source>
        <translation>表头下没有评价对象。</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>“%1”既不是“是”也不是“否”。</translation>
    </message>
    <message>
        <source>No indicators were found. They need a column headed “indicator”, and a row each.</source>
        <translation>没有找到指标。需要一列标题为“指标”，每项指标占一行。</translation>
    </message>
    <message>
        <source>Standards need 2 to %1 grades, each in a column, but the table has %2.</source>
        <translation>评价标准须有 2 至 %1 个等级，每级一列，而表中有 %2 个。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>准则层</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>参评</translation>
    </message>
    <message>
        <source>Veto</source>
        <translation>一票否决</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表格为空。</translation>
    </message>
    <message>
        <source>its contents do not fit together</source>
        <translation>内容不一致</translation>
    </message>
    <message>
        <source>This is not a Postgrade project.</source>
        <translation>这不是 Postgrade 项目文件。</translation>
    </message>
    <message>
        <source>The project was saved by a newer version of Postgrade. Update Postgrade to open it.</source>
        <translation>该项目由较新版本的 Postgrade 保存，请升级后再打开。</translation>
    </message>
    <message>
        <source>The project is damaged or cut short (%1).</source>
        <translation>项目文件已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>A quotation mark is out of place or never closed.</source>
        <translation>引号位置不对或没有闭合。</translation>
    </message>
    <message>
        <source>“%1” could have a decimal mark or a thousands separator. Write it without the separator, or save the table as XLSX.</source>
        <translation>无法确定“%1”中的符号是小数点还是千位分隔符。请去掉分隔符，或将表格另存为 XLSX。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a known encoding.</source>
        <translation>“%1”不是已知的编码名称。</translation>
    </message>
    <message>
        <source>The file is not %1 text. Chinese Excel saves CSV as GB18030: choose that encoding (--encoding GB18030), or save the table as XLSX.</source>
        <translation>文件不是 %1 文本。中文版 Excel 以 GB18030 保存 CSV：请选择该编码（--encoding GB18030），或将表格另存为 XLSX。</translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one with a password. Save it as XLSX, without a password.</source>
        <translation>这是旧版 .xls 工作簿，或设有密码。请另存为不带密码的 XLSX。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>%1, sheet “%2”</source>
        <translation>%1，工作表“%2”</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1，第 %2 行，%3 列</translation>
    </message>
    <message>
        <source>The table is past the limit of %L1 rows or %L2 cells.</source>
        <translation>表格超过 %L1 行或 %L2 个单元格的上限。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an XLSX workbook.</source>
        <translation>文件已损坏，或不是 XLSX 工作簿。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of 1 GB.</source>
        <translation>工作簿解压后超过 1 GB 的上限。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>没有名为“%1”的工作表。现有工作表：%2。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别值</translation>
    </message>
    <message>
        <source>Spread over seeds</source>
        <translation>不同随机种子的范围</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序结果</translation>
    </message>
    <message>
        <source>Published method, with the spread over seeds</source>
        <translation>文献方法，附不同随机种子的范围</translation>
    </message>
    <message>
        <source>%1 · level %2 · rank %3</source>
        <translation>%1 · 级别值 %2 · 第 %3 名</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Learning set</source>
        <translation>学习样本</translation>
    </message>
    <message>
        <source>Check set</source>
        <translation>检验样本</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Training error</source>
        <translation>训练误差</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Fuzzy layer (fixed)</source>
        <translation>模糊层（固定）</translation>
    </message>
    <message>
        <source>Memberships T</source>
        <translation>相对隶属度 T</translation>
    </message>
    <message>
        <source>BP network %1</source>
        <translation>BP 网络 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n weight(s)</source>
        <translation>
            <numerusform>%n 个权值</numerusform>
        </translation>
    </message>
    <message>
        <source>OR</source>
        <translation>或</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>与</translation>
    </message>
    <message>
        <source>Level (better to the right)</source>
        <translation>级别值（越靠右越好）</translation>
    </message>
    <message>
        <source>A chart&apos;s file must end in .png, .svg or .pdf.</source>
        <translation>图表文件须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Typical values</source>
        <translation>典型值</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>双侧</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>评语</translation>
    </message>
    <message numerus="yes">
        <source>The error goal was reached in %n epoch(s).</source>
        <translation>
            <numerusform>训练 %n 轮后达到误差目标。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error goal was not reached in %n epoch(s).</source>
        <translation>
            <numerusform>训练 %n 轮后仍未达到误差目标。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error stopped falling after %n epoch(s).</source>
        <translation>
            <numerusform>训练 %n 轮后误差不再下降。</numerusform>
        </translation>
    </message>
    <message>
        <source>The error grew without bound. Lower the learning rate.</source>
        <translation>误差发散，请降低学习率。</translation>
    </message>
    <message>
        <source>Training was stopped, and the best weights so far were kept.</source>
        <translation>训练已停止，保留了此前最好的权值。</translation>
    </message>
    <message>
        <source>%1 · more is better</source>
        <translation>%1 · 越大越好</translation>
    </message>
    <message>
        <source>%1 · less is better</source>
        <translation>%1 · 越小越好</translation>
    </message>
    <message>
        <source>%1 · the middle is best</source>
        <translation>%1 · 居中最好</translation>
    </message>
    <message>
        <source>Momentum, per sample</source>
        <translation>动量法（逐样本）</translation>
    </message>
    <message>
        <source>Momentum, batch</source>
        <translation>动量法（批量）</translation>
    </message>
    <message>
        <source>L-BFGS</source>
        <translation>L-BFGS</translation>
    </message>
    <message>
        <source>Levenberg–Marquardt</source>
        <translation>Levenberg–Marquardt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>等级 %1</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>无法评级</translation>
    </message>
    <message>
        <source>at best %1</source>
        <translation>至多为%1</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) cannot be read.</source>
        <translation>
            <numerusform>%n 个值无法识别。</numerusform>
        </translation>
    </message>
    <message>
        <source>Under half of the weight is measured.</source>
        <translation>有实测值的指标权重不足一半。</translation>
    </message>
    <message>
        <source>Borderline with %1.</source>
        <translation>与%1处于临界。</translation>
    </message>
    <message>
        <source>Set by the veto “%1”.</source>
        <translation>由一票否决指标“%1”决定。</translation>
    </message>
    <message>
        <source>A veto&apos;s value is missing.</source>
        <translation>一票否决指标缺少实测值。</translation>
    </message>
    <message numerus="yes">
        <source>%n missing value(s) took the mean level.</source>
        <translation>
            <numerusform>%n 个缺失值按平均级别值计。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n non-detect(s).</source>
        <translation>
            <numerusform>%n 个未检出值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) beyond the standard.</source>
        <translation>
            <numerusform>%n 个值超出标准范围。</numerusform>
        </translation>
    </message>
    <message>
        <source>Over %1 seeds the level runs from %2 to %3, and %4 give this grade.</source>
        <translation>%1 个随机种子的级别值为 %2 至 %3，其中 %4 个给出此等级。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n network(s), %2 s.</source>
        <translation>
            <numerusform>%1，%n 个网络，用时 %2 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Training did not finish, so these grades are not reliable. Train again.</source>
        <translation>训练未完成，这些等级不可靠。请重新训练。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>加权评分</translation>
    </message>
    <message>
        <source>Fuzzy</source>
        <translation>模糊综合</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色聚类</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差指标</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>样本集</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在，是否替换？</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>正在写入表格…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Insert rows</source>
        <translation>插入行</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Move row up</source>
        <translation>上移一行</translation>
    </message>
    <message>
        <source>Move row down</source>
        <translation>下移一行</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The block has more columns than there is room for here.</source>
        <translation>粘贴内容的列数超出了此处的范围。</translation>
    </message>
    <message>
        <source>This table can have at most %L1 rows.</source>
        <translation>此表最多 %L1 行。</translation>
    </message>
    <message>
        <source>Move row</source>
        <translation>移动行</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>识别为</translation>
    </message>
    <message>
        <source>%1 · level %2 · beyond the standard</source>
        <translation>%1 · 级别值 %2 · 超出标准范围</translation>
    </message>
    <message>
        <source>%1 · level %2</source>
        <translation>%1 · 级别值 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n indicator(s), with the grades %1.</source>
        <translation>
            <numerusform>%n 项指标，等级为 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s).</source>
        <translation>
            <numerusform>%Ln 个评价对象。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no column for: %1.</source>
        <translation>以下指标没有对应的列：%1。</translation>
    </message>
    <message>
        <source>Import standards</source>
        <translation>导入评价标准</translation>
    </message>
    <message>
        <source>Import objects</source>
        <translation>导入评价对象</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt *.xls)</source>
        <translation>表格 (*.xlsx *.csv *.tsv *.txt *.xls)</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>行列互换</translation>
    </message>
    <message>
        <source>Read as GB18030</source>
        <translation>按 GB18030 读取</translation>
    </message>
    <message>
        <source>Mark those indicators as not measured</source>
        <translation>这些指标不参评</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>This replaces the table in the project. Undo brings it back.</source>
        <translation>这将替换项目中现有的表格，可以撤销。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Headings in</source>
        <translation>表头位于</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>(leave out)</source>
        <translation>（不导入）</translation>
    </message>
    <message>
        <source>(object&apos;s name)</source>
        <translation>（对象名称）</translation>
    </message>
    <message>
        <source>(note)</source>
        <translation>（备注）</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Postgrade</source>
        <translation>关于 Postgrade(&amp;A)</translation>
    </message>
    <message>
        <source>Postgrade %1 grades projects against standards with a fuzzy BP network.</source>
        <translation>Postgrade %1 用模糊 BP 网络按评价标准评定项目成功度。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>正在打开项目…</translation>
    </message>
    <message>
        <source>Postgrade was not closed properly. Open the unsaved work on “%1”, from %2?</source>
        <translation>Postgrade 上次未正常关闭。是否打开“%1”在 %2 尚未保存的内容？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>指标体系</translation>
    </message>
    <message>
        <source>Project title</source>
        <translation>项目名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Type the first indicator in the row above, paste a table from Excel or Word, or import one.</source>
        <translation>在上面一行输入第一项指标，或从 Excel、Word 粘贴表格，或导入文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n indicator(s)</source>
        <translation>
            <numerusform>%n 项指标</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>评价对象</translation>
    </message>
    <message>
        <source>A row for each site or project, with its measured values. Each cell is tinted by its grade. Leave a cell blank if its value is missing.</source>
        <translation>每个安置点或项目占一行，填写其实测值。单元格按所属等级着色，缺失值请留空。</translation>
    </message>
    <message>
        <source>Type the first object in the row above, paste a table from Excel or Word, or import one.</source>
        <translation>在上面一行输入第一个对象，或从 Excel、Word 粘贴表格，或导入文件。</translation>
    </message>
    <message>
        <source>Membership matrix T</source>
        <translation>相对隶属度矩阵 T</translation>
    </message>
    <message>
        <source>Indicator levels</source>
        <translation>指标级别值</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Standards</source>
        <translation>评价标准</translation>
    </message>
    <message>
        <source>Even a blank table can be exported, filled in with Excel, and imported again.</source>
        <translation>空白表格也可以导出，在 Excel 中填好后再导入。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Held back most by: %1.</source>
        <translation>主要短板：%1。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>评价结果</translation>
    </message>
    <message>
        <source>Objects ranked by level. Click one to see what lies behind its grade.</source>
        <translation>评价对象按级别值排序。单击某个对象可查看其等级的由来。</translation>
    </message>
    <message>
        <source>Radar chart</source>
        <translation>雷达图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>已过期：%1</translation>
    </message>
    <message>
        <source>Enter some objects to see their grades here.</source>
        <translation>输入评价对象后，这里将显示其等级。</translation>
    </message>
    <message>
        <source>The grades appear here once the network is trained.</source>
        <translation>训练网络后，这里将显示评价等级。</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Ready to train.</source>
        <translation>可以开始训练。</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>%L1 graded</source>
        <translation>已评 %L1 个</translation>
    </message>
    <message>
        <source>For each grade write a range (80~90), a limit (≤0.5), a typical value (85) or a rating (A). Check the last column to see how each row was read.</source>
        <translation>为每个等级填写区间（80~90）、限值（≤0.5）、典型值（85）或评语（A）。最后一列显示每行的识别结果，请核对。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Membership matrix R</source>
        <translation>相对隶属度矩阵 R</translation>
    </message>
    <message>
        <source>R appears once the standards have no problems.</source>
        <translation>评价标准没有问题后，这里将显示 R。</translation>
    </message>
    <message>
        <source>Membership matrix R, with a column for each level</source>
        <translation>相对隶属度矩阵 R（每列对应一个级别值）</translation>
    </message>
    <message>
        <source>Select a complete row to see its curve from value to level.</source>
        <translation>选择填写完整的一行，查看其实测值与级别值的关系曲线。</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s)</source>
        <translation>
            <numerusform>%n 个等级</numerusform>
        </translation>
    </message>
    <message>
        <source>Project post-evaluation: from your standards to grades that you can defend.</source>
        <translation>项目成功度后评价：从评价标准到经得起质询的等级。</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Type or paste your own indicators, standards and objects.</source>
        <translation>输入或粘贴自己的指标、评价标准和评价对象。</translation>
    </message>
    <message>
        <source>Start from a table in an Excel workbook or a CSV file.</source>
        <translation>从 Excel 工作簿或 CSV 文件中的表格开始。</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Carry on with a saved .pgrade file.</source>
        <translation>继续处理已保存的 .pgrade 文件。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Projects that you save will be listed here.</source>
        <translation>保存过的项目将列在这里。</translation>
    </message>
    <message>
        <source>Stable method: the network learns your standards and weights. Improving an indicator never worsens a level, and the seed does not matter.</source>
        <translation>稳定方法：网络学习您的评价标准和权重。改善任何指标都不会使级别值变差，结果也不受随机种子影响。</translation>
    </message>
    <message>
        <source>Published method: for reproducing papers. It ignores the weights, and its grades can depend on the seed, so their spread over 10 seeds is shown.</source>
        <translation>文献方法：用于复现论文。该方法不使用权重，等级可能随随机种子变化，因此同时显示 10 个种子的范围。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>网络训练</translation>
    </message>
    <message>
        <source>The BP network learns samples interpolated between your standards.</source>
        <translation>BP 网络学习在各级评价标准之间内插得到的样本。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络结构</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>This appears once the standards have no problems.</source>
        <translation>评价标准没有问题后，这里将显示内容。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Press Train to watch the error fall.</source>
        <translation>单击“训练”，观察误差下降。</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>已训练</translation>
    </message>
    <message>
        <source>Not trained</source>
        <translation>未训练</translation>
    </message>
    <message>
        <source>Postgrade project (*.pgrade)</source>
        <translation>Postgrade 项目 (*.pgrade)</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened. Overwrite those changes? Choose No to save under another name.</source>
        <translation>%1 打开后已被其他程序修改。是否覆盖那些修改？选择“否”可另存为其他文件。</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Saving the project…</source>
        <translation>正在保存项目…</translation>
    </message>
    <message>
        <source>Project success degree</source>
        <translation>项目成功度评价</translation>
    </message>
    <message>
        <source>Double-click to change</source>
        <translation>双击可修改</translation>
    </message>
    <message>
        <source>Tree of criteria</source>
        <translation>指标树</translation>
    </message>
    <message>
        <source>Edit criterion</source>
        <translation>编辑准则</translation>
    </message>
    <message>
        <source>Save as PNG, SVG or PDF…</source>
        <translation>保存为 PNG、SVG 或 PDF…</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Add grade</source>
        <translation>添加等级</translation>
    </message>
    <message>
        <source>typical values, in the middle of each grade</source>
        <translation>典型值（位于各等级中间）</translation>
    </message>
    <message>
        <source>limits, each closing its grade</source>
        <translation>限值（各等级的界限）</translation>
    </message>
    <message>
        <source>Best grade</source>
        <translation>最优等级</translation>
    </message>
    <message>
        <source>Plain numbers are</source>
        <translation>不带符号的数值是</translation>
    </message>
    <message>
        <source>Choose the best grade</source>
        <translation>选择最优等级</translation>
    </message>
    <message>
        <source>Choose what plain numbers are</source>
        <translation>选择数值的含义</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Default colour</source>
        <translation>默认颜色</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Insert a grade before</source>
        <translation>在前面插入等级</translation>
    </message>
    <message>
        <source>Remove this grade</source>
        <translation>删除此等级</translation>
    </message>
    <message>
        <source>Colour and place of grade %1</source>
        <translation>等级 %1 的颜色和位置</translation>
    </message>
    <message>
        <source>Rename grade</source>
        <translation>重命名等级</translation>
    </message>
    <message>
        <source>Remove grade</source>
        <translation>删除等级</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>A whole number up to %L1</source>
        <translation>不超过 %L1 的整数</translation>
    </message>
    <message>
        <source>A number up to %1</source>
        <translation>不超过 %1 的数值</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Stable (recommended)</source>
        <translation>稳定方法（推荐）</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>文献方法</translation>
    </message>
    <message>
        <source>Steps c</source>
        <translation>内插份数 c</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐含节点数</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>训练算法</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Error goal</source>
        <translation>误差目标</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>最大轮数</translation>
    </message>
    <message>
        <source>Change setting</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Encoding of CSV files, such as GB18030 (default: UTF-8)</source>
        <translation>CSV 文件的编码，如 GB18030（默认 UTF-8）</translation>
    </message>
    <message>
        <source>Sheet to read from a workbook</source>
        <translation>要读取的工作表</translation>
    </message>
    <message>
        <source>How results are printed</source>
        <translation>结果的输出格式</translation>
    </message>
    <message>
        <source>Threads to use (default: one for each core)</source>
        <translation>线程数（默认每个核心一个）</translation>
    </message>
    <message>
        <source>A saved project, whose network is used</source>
        <translation>已保存的项目，使用其中的网络</translation>
    </message>
    <message>
        <source>Table with a row per indicator and a column per grade</source>
        <translation>每行一项指标、每列一个等级的表格</translation>
    </message>
    <message>
        <source>Table with a row per object and a column per indicator</source>
        <translation>每行一个对象、每列一项指标的表格</translation>
    </message>
    <message>
        <source>Table of one object&apos;s shares of votes</source>
        <translation>单个对象的得票比例表</translation>
    </message>
    <message>
        <source>Sheet that holds the standards</source>
        <translation>评价标准所在的工作表</translation>
    </message>
    <message>
        <source>Sheet that holds the objects</source>
        <translation>评价对象所在的工作表</translation>
    </message>
    <message>
        <source>What plain numbers in the standards are</source>
        <translation>评价标准中不带符号的数值的含义</translation>
    </message>
    <message>
        <source>Which grade is the best</source>
        <translation>哪一端的等级最优</translation>
    </message>
    <message>
        <source>Leave out indicators that have no column</source>
        <translation>没有对应列的指标不参评</translation>
    </message>
    <message>
        <source>Grading method (default: stable)</source>
        <translation>评价方法（默认 stable）</translation>
    </message>
    <message>
        <source>Samples between two standards</source>
        <translation>相邻两级标准之间的样本数</translation>
    </message>
    <message>
        <source>Seed of the random numbers</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Save the project, with its network</source>
        <translation>保存项目及其网络</translation>
    </message>
    <message>
        <source>Write the interpolated samples (.csv or .xlsx)</source>
        <translation>写出内插样本（.csv 或 .xlsx）</translation>
    </message>
    <message>
        <source>Write the table of results too (.csv or .xlsx)</source>
        <translation>同时写出结果表（.csv 或 .xlsx）</translation>
    </message>
    <message>
        <source>Settings of the published method</source>
        <translation>文献方法（published）的设置</translation>
    </message>
    <message>
        <source>Units in each hidden layer</source>
        <translation>各隐含层的节点数</translation>
    </message>
    <message>
        <source>logsig, tansig or purelin, one for each layer</source>
        <translation>logsig、tansig 或 purelin，每层一个</translation>
    </message>
    <message>
        <source>Training algorithm (default: online)</source>
        <translation>训练算法（默认 online）</translation>
    </message>
    <message>
        <source>File to write (.png, .svg or .pdf)</source>
        <translation>要写入的文件（.png、.svg 或 .pdf）</translation>
    </message>
    <message>
        <source>Which chart (default: ranking)</source>
        <translation>图表种类（默认 ranking）</translation>
    </message>
    <message>
        <source>Object of a radar chart (default: the best)</source>
        <translation>雷达图的对象（默认为最优者）</translation>
    </message>
    <message>
        <source>Indicator of a curve (default: the first)</source>
        <translation>曲线的指标（默认为第一项）</translation>
    </message>
    <message>
        <source>An XLSX, CSV or TSV file</source>
        <translation>XLSX、CSV 或 TSV 文件</translation>
    </message>
    <message>
        <source>Postgrade grades projects against standards with a fuzzy BP network.</source>
        <translation>Postgrade 用模糊 BP 网络按评价标准评定项目成功度。</translation>
    </message>
    <message>
        <source>Train a network and grade objects</source>
        <translation>训练网络并评定对象的等级</translation>
    </message>
    <message>
        <source>Draw a chart of a project</source>
        <translation>绘制项目的图表</translation>
    </message>
    <message>
        <source>Show a file&apos;s cells as they are read</source>
        <translation>显示从文件中读到的单元格</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a .pgrade file.</source>
        <translation>“%1”既不是命令，也不是 .pgrade 文件。</translation>
    </message>
    <message>
        <source>Project to open in the window</source>
        <translation>要在窗口中打开的项目</translation>
    </message>
    <message>
        <source>Nothing in the study is called “%1”.</source>
        <translation>项目中没有名为“%1”的内容。</translation>
    </message>
    <message>
        <source>The project has no objects.</source>
        <translation>项目中没有评价对象。</translation>
    </message>
    <message>
        <source>Give a project, or --standards and --objects.</source>
        <translation>请给出项目，或给出 --standards 和 --objects。</translation>
    </message>
    <message>
        <source>Give --objects too.</source>
        <translation>还需给出 --objects。</translation>
    </message>
    <message>
        <source>--rate must be above 0, and each setting a number.</source>
        <translation>--rate 须大于 0，且各项设置须为数值。</translation>
    </message>
    <message>
        <source>The network&apos;s own settings need --method published.</source>
        <translation>网络本身的设置需要 --method published。</translation>
    </message>
    <message>
        <source>There is no column for: %1. Add the columns, or leave these indicators out with --measured-only.</source>
        <translation>以下指标没有对应的列：%1。请补上这些列，或用 --measured-only 使其不参评。</translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation>无法将结果写到标准输出。</translation>
    </message>
    <message>
        <source>Add --values typical or --values limits.</source>
        <translation>请加上 --values typical 或 --values limits。</translation>
    </message>
    <message>
        <source>Add --best first or --best last.</source>
        <translation>请加上 --best first 或 --best last。</translation>
    </message>
    <message>
        <source>There are more problems.</source>
        <translation>还有更多问题。</translation>
    </message>
    <message>
        <source>No indicator is measured.</source>
        <translation>没有参评的指标。</translation>
    </message>
    <message>
        <source>No stored network fits these standards and settings, so one is trained now.</source>
        <translation>项目中没有与当前评价标准和设置相符的网络，现重新训练。</translation>
    </message>
    <message>
        <source>The command uses this file already, and will not overwrite it.</source>
        <translation>该命令已在使用此文件，不会覆盖它。</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list</extracomment>
        <translation>，</translation>
    </message>
    <message>
        <source>The known grade is missing.</source>
        <translation>缺少已知等级。</translation>
    </message>
    <message>
        <source>“%1” is neither a grade&apos;s name nor a number from 1 to %2.</source>
        <translation>“%1”既不是等级名称，也不是 1 到 %2 的数字。</translation>
    </message>
    <message>
        <source>“%1” is a date, which a spreadsheet makes of a fraction. Write =1/3 or 0.33.</source>
        <translation>“%1”是日期：电子表格会把分数变成日期。请写 =1/3 或 0.33。</translation>
    </message>
    <message>
        <source>“%1” is not a ratio such as 3 or 1/3.</source>
        <translation>“%1”不是 3、1/3 这样的比值。</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>总目标</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) not compared yet.</source>
        <translation>
            <numerusform>还有 %n 对未比较。</numerusform>
        </translation>
    </message>
    <message>
        <source>Weights from the data need the standards of “%1” first.</source>
        <translation>客观赋权前，请先完成“%1”的评价标准。</translation>
    </message>
    <message>
        <source>Weights from the data need two or more objects whose values differ.</source>
        <translation>客观赋权需要至少两个取值不同的对象。</translation>
    </message>
    <message>
        <source>The importance must be one of: %1.</source>
        <translation>重要性须为：%1。</translation>
    </message>
    <message>
        <source>It has no weight from the data. Compute the weights again.</source>
        <translation>该指标没有客观权重，请重新计算。</translation>
    </message>
    <message>
        <source>important</source>
        <translation>重要</translation>
    </message>
    <message>
        <source>secondary</source>
        <translation>次重要</translation>
    </message>
    <message>
        <source>unimportant</source>
        <translation>不重要</translation>
    </message>
    <message>
        <source>These are not in the table, so their scores go too: %1.</source>
        <translation>表中没有这些对象，其专家评分也一并删除：%1。</translation>
    </message>
    <message>
        <source>Precedents need a column headed “grade”.</source>
        <translation>先例表需要一列“等级”。</translation>
    </message>
    <message>
        <source>A project can have at most %L1 precedents.</source>
        <translation>一个项目最多有 %L1 个先例。</translation>
    </message>
    <message>
        <source>These columns hold numbers, but name no indicator: %1.</source>
        <translation>这些列含有数值，但不对应任何指标：%1。</translation>
    </message>
    <message>
        <source>“%1” is not in the table, so its scores and precedents&apos; values go too.</source>
        <translation>表中没有“%1”，其专家评分和先例数值也一并删除。</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时期</translation>
    </message>
    <message>
        <source>Known grade</source>
        <translation>已知等级</translation>
    </message>
    <message>
        <source>For each pair, fill in one of its two cells: in the row of the one that matters more.</source>
        <translation>每一对只需填两格中的一格：填在更重要一方所在的行。</translation>
    </message>
    <message>
        <source>1 equally, 3 a little more, 5 clearly more, 7 much more, 9 extremely more; 2, 4, 6 and 8 lie between.</source>
        <translation>1 同等重要，3 稍微重要，5 明显重要，7 强烈重要，9 极端重要；2、4、6、8 为中间值。</translation>
    </message>
    <message>
        <source>Pairwise comparisons</source>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>Enter the objects first: the sheets have a row for each.</source>
        <translation>请先输入评价对象：评分表中每个对象占一行。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>There is nothing for the experts to score or compare.</source>
        <translation>没有需要专家评分或比较的内容。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a file.</source>
        <translation>“%1”不能用作文件名。</translation>
    </message>
    <message>
        <source>The file exists already. Choose another folder.</source>
        <translation>文件已存在，请另选文件夹。</translation>
    </message>
    <message>
        <source>No scores or pairwise comparisons are filled in.</source>
        <translation>没有填写任何评分或两两比较。</translation>
    </message>
    <message numerus="yes">
        <source>The scores take the place of %n value(s) of the objects.</source>
        <translation>
            <numerusform>专家评分取代了对象原有的 %n 个数值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier score(s) of the same experts changed.</source>
        <translation>
            <numerusform>这些专家先前的 %n 个评分已更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>A project can have at most %1 experts.</source>
        <translation>一个项目最多有 %1 位专家。</translation>
    </message>
    <message>
        <source>“%1” has scored this already. Give each expert&apos;s file a name of its own.</source>
        <translation>“%1”已评过此项。请给每位专家的文件取不同的名称。</translation>
    </message>
    <message>
        <source>“%1” is not an indicator or a criterion in “%2”.</source>
        <translation>“%1”不是“%2”下的指标或准则。</translation>
    </message>
    <message>
        <source>“%1” should be %2, going by the other cell for “%3” and “%4”.</source>
        <translation>按“%3”与“%4”的另一格，“%1”应为 %2。</translation>
    </message>
    <message>
        <source>The project has no object called “%1”.</source>
        <translation>项目中没有名为“%1”的对象。</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总评</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Levels lost</source>
        <translation>损失级别值</translation>
    </message>
    <message>
        <source>Share of the loss</source>
        <translation>障碍度</translation>
    </message>
    <message>
        <source>Levels that the object would gain with this indicator in the best grade</source>
        <translation>该指标达到最优等级时，对象可提升的级别值</translation>
    </message>
    <message>
        <source>What holds it back</source>
        <translation>障碍因子</translation>
    </message>
    <message>
        <source>%1 (%2, a veto)</source>
        <translation>%1（%2，一票否决）</translation>
    </message>
    <message>
        <source>%1 (%2, costing %3 of a grade)</source>
        <translation>%1（%2，拉低 %3 级）</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>级别值 %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1由 %2 改善到 %3</translation>
    </message>
    <message>
        <source>To reach %1: %2.</source>
        <extracomment>Between the changes that together reach a grade</extracomment>
        <translation>达到%1的途径：%2。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>It has the best grade already.</source>
        <translation>已是最优等级。</translation>
    </message>
    <message>
        <source>No way to a better grade was found.</source>
        <translation>未找到提升等级的途径。</translation>
    </message>
    <message>
        <source>BP network</source>
        <translation>BP 网络</translation>
    </message>
    <message>
        <source>BP network with vetoes</source>
        <translation>BP 网络（含一票否决）</translation>
    </message>
    <message>
        <source>Expert scoring</source>
        <translation>专家评分法</translation>
    </message>
    <message>
        <source>Fuzzy comprehensive evaluation, %1</source>
        <translation>模糊综合评价 %1</translation>
    </message>
    <message>
        <source>Grey clustering</source>
        <translation>灰色聚类</translation>
    </message>
    <message>
        <source>Worst indicator</source>
        <translation>最差指标法</translation>
    </message>
    <message>
        <source>When the weights move by up to ±20%, the grade survives in %1 of 1,000 trials, and the rank in %2.</source>
        <translation>权重在 ±20% 内变动的 1000 次试验中，等级不变的占 %1，名次不变的占 %2。</translation>
    </message>
    <message>
        <source>The rank runs from %1 to %2.</source>
        <translation>名次在第 %1 至第 %2 之间。</translation>
    </message>
    <message>
        <source>The published method has no weights to move.</source>
        <translation>文献方法不使用权重，无法作权重敏感性分析。</translation>
    </message>
    <message>
        <source>Past %L1 objects, sensitivity is worked out for one object at a time.</source>
        <translation>对象超过 %L1 个时，敏感性只能逐个对象计算。</translation>
    </message>
    <message>
        <source>Grade kept (%)</source>
        <translation>等级不变（%）</translation>
    </message>
    <message>
        <source>Rank kept (%)</source>
        <translation>名次不变（%）</translation>
    </message>
    <message>
        <source>Best rank</source>
        <translation>最好名次</translation>
    </message>
    <message>
        <source>Worst rank</source>
        <translation>最差名次</translation>
    </message>
    <message>
        <source>Objects by indicators</source>
        <translation>对象—指标热力图</translation>
    </message>
    <message>
        <source>%L1 of the objects, at even steps of rank</source>
        <translation>按名次等距抽取的 %L1 个对象</translation>
    </message>
    <message>
        <source>Levels, coloured by grade</source>
        <translation>级别值，按等级着色</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>变化趋势</translation>
    </message>
    <message>
        <source>Improvement</source>
        <translation>提升幅度</translation>
    </message>
    <message>
        <source>Mean without the highest and lowest</source>
        <translation>去掉最高分和最低分后平均</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>All scores</source>
        <translation>全部评分</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>项数</translation>
    </message>
    <message>
        <source>Kendall&apos;s W</source>
        <translation>肯德尔 W 系数</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>是否显著</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Leniency</source>
        <translation>宽严偏差</translation>
    </message>
    <message>
        <source>Distance from the others</source>
        <translation>与其他专家的差距</translation>
    </message>
    <message>
        <source>Stands apart</source>
        <translation>意见偏离</translation>
    </message>
    <message numerus="yes">
        <source>Scores of %n expert(s), pooled by: %1.</source>
        <translation>
            <numerusform>共 %n 位专家评分，汇总方式：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kendall&apos;s W is %1 (%2), so they agree more than chance would have it.</source>
        <translation>肯德尔 W 系数为 %1（%2），专家意见显著一致。</translation>
    </message>
    <message>
        <source>Kendall&apos;s W is %1 (%2), which does not show that they agree.</source>
        <translation>肯德尔 W 系数为 %1（%2），不能说明专家意见一致。</translation>
    </message>
    <message>
        <source>%1 stands apart, by %2 grades on average.</source>
        <translation>%1的意见偏离较大，平均相差 %2 级。</translation>
    </message>
    <message>
        <source>%1 stands apart, by %2 grades on average, and is more lenient.</source>
        <translation>%1的意见偏离较大，平均相差 %2 级，评分偏宽。</translation>
    </message>
    <message>
        <source>%1 stands apart, by %2 grades on average, and is stricter.</source>
        <translation>%1的意见偏离较大，平均相差 %2 级，评分偏严。</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) typed among the objects overrule the scores.</source>
        <translation>
            <numerusform>对象表中直接输入的 %n 个数值取代了专家评分。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 (%3)</source>
        <translation>%1/%2（%3）</translation>
    </message>
    <message>
        <source>Whichever is worst</source>
        <translation>最差的那项指标</translation>
    </message>
    <message>
        <source>Whichever is best</source>
        <translation>最好的那项指标</translation>
    </message>
    <message>
        <source>leave-one-out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>%1-fold</source>
        <translation>%1 折</translation>
    </message>
    <message>
        <source>In %1 cross-validation the network gives the known grade for %2, and the weighted mean for %3.</source>
        <translation>经%1交叉验证，网络与已知等级相符的有 %2，加权平均法相符的有 %3。</translation>
    </message>
    <message>
        <source>So these precedents do not show the network to be better than the weighted mean.</source>
        <translation>因此，这些先例不能说明网络优于加权平均法。</translation>
    </message>
    <message>
        <source>It learnt to care most about: %1.</source>
        <translation>网络学到的主要因素：%1。</translation>
    </message>
    <message>
        <source>The weights count for as much as %1 precedents.</source>
        <translation>权重的作用相当于 %1 个先例。</translation>
    </message>
    <message>
        <source>The weights no longer count.</source>
        <translation>权重不再起作用。</translation>
    </message>
    <message>
        <source>Networks from %1 seeds are averaged. Their levels lie %2 apart on average, and all give the same grade to %3 of the precedents.</source>
        <translation>结果为 %1 个随机种子所得网络的平均。各网络的级别值平均相差 %2，其中 %3 个先例的等级完全一致。</translation>
    </message>
    <message>
        <source>The weighted mean gives the known grade for %1.</source>
        <translation>加权平均法与已知等级相符的有 %1。</translation>
    </message>
    <message>
        <source>The published method does not use precedents.</source>
        <translation>文献方法不使用先例。</translation>
    </message>
    <message numerus="yes">
        <source>%n precedent(s) at odds with the standards or with another.</source>
        <translation>
            <numerusform>有 %n 个先例与评价标准或其他先例矛盾。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its grade is better than that of any of its indicators.</source>
        <translation>其等级优于它的任何一项指标。</translation>
    </message>
    <message>
        <source>Its grade is worse than that of any of its indicators.</source>
        <translation>其等级差于它的任何一项指标。</translation>
    </message>
    <message>
        <source>Its grade is better than the veto “%1” allows.</source>
        <translation>其等级优于一票否决指标“%1”所允许的等级。</translation>
    </message>
    <message>
        <source>“%1” has a better grade, but is better in no indicator.</source>
        <translation>“%1”没有一项指标更好，等级却更高。</translation>
    </message>
    <message>
        <source>Precedent</source>
        <translation>先例</translation>
    </message>
    <message>
        <source>Network, cross-validated</source>
        <translation>网络（交叉验证）</translation>
    </message>
    <message>
        <source>Weighted mean</source>
        <translation>加权平均法</translation>
    </message>
    <message>
        <source>Contradiction</source>
        <translation>矛盾之处</translation>
    </message>
    <message>
        <source>Grade given</source>
        <translation>判定等级</translation>
    </message>
    <message>
        <source>Agrees with %1</source>
        <translation>相符 %1</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>网络学到的</translation>
    </message>
    <message>
        <source>What the network cares about</source>
        <translation>网络看重什么</translation>
    </message>
    <message>
        <source>All experts</source>
        <translation>全体专家</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>等权</translation>
    </message>
    <message>
        <source>Importance classes</source>
        <translation>重要性分级</translation>
    </message>
    <message>
        <source>AHP</source>
        <translation>层次分析法</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>直接输入</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵权法</translation>
    </message>
    <message>
        <source>CRITIC</source>
        <translation>CRITIC 法</translation>
    </message>
    <message>
        <source>The weights were computed from the data (%1).</source>
        <translation>权重由数据计算得出（%1）。</translation>
    </message>
    <message>
        <source>The weights are a blend: %1 judged (%2), and %3 computed from the data (%4).</source>
        <translation>采用组合权重：主观权重（%2）占 %1，客观权重（%4）占 %3。</translation>
    </message>
    <message>
        <source>The weights are equal.</source>
        <translation>各指标权重相等。</translation>
    </message>
    <message>
        <source>Important, secondary and unimportant indicators are weighted %1 : %2 : %3.</source>
        <translation>重要、次重要、不重要指标的权重之比为 %1 : %2 : %3。</translation>
    </message>
    <message>
        <source>The weights come from pairwise comparisons (AHP), with several experts combined by geometric mean.</source>
        <translation>权重由两两比较（层次分析法）得出，多位专家的判断取几何平均。</translation>
    </message>
    <message>
        <source>The weights are as the evaluator gave them, or equal if none were given.</source>
        <translation>权重由评价者给定；未给定时取等权。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>判断矩阵</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>λmax = %1, CI = %2, CR = %3: consistent enough.</source>
        <translation>λmax = %1，CI = %2，CR = %3：通过一致性检验。</translation>
    </message>
    <message>
        <source>λmax = %1, CI = %2, CR = %3: inconsistent, as CR is not under 0.1.</source>
        <translation>λmax = %1，CI = %2，CR = %3：CR 不小于 0.1，未通过一致性检验。</translation>
    </message>
    <message>
        <source>The judgement that fits least is “%1” against “%2”: it is %3, and the others imply %4.</source>
        <translation>最不协调的判断是“%1”对“%2”：现为 %3，按其他判断应为 %4。</translation>
    </message>
    <message>
        <source>Of the first network, on scaled values</source>
        <translation>第一个网络，按归一化数值计</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐含层</translation>
    </message>
    <message>
        <source>Another grade from: %1.</source>
        <translation>%1得出不同的等级。</translation>
    </message>
    <message>
        <source>Fuzzy evaluation</source>
        <translation>模糊综合评价</translation>
    </message>
    <message numerus="yes">
        <source>It learnt from %n precedent(s).</source>
        <translation>
            <numerusform>已学习 %n 个先例。</numerusform>
        </translation>
    </message>
    <message>
        <source>The block has more rows than there is room for here.</source>
        <translation>粘贴内容的行数超出了此处可容纳的范围。</translation>
    </message>
    <message>
        <source>Import precedents</source>
        <translation>导入先例</translation>
    </message>
    <message>
        <source>(period)</source>
        <translation>（时期）</translation>
    </message>
    <message>
        <source>(known grade)</source>
        <translation>（已知等级）</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>A template keeps all but the objects. Its name:</source>
        <translation>模板保留评价对象以外的全部内容。模板名称：</translation>
    </message>
    <message>
        <source>Replace the template “%1”?</source>
        <translation>替换模板“%1”吗？</translation>
    </message>
    <message>
        <source>Save as a &amp;template…</source>
        <translation>另存为模板(&amp;T)…</translation>
    </message>
    <message>
        <source>For indicators that a panel judges. Send out blank sheets and import them filled, or type the scores here: numbers, ratings such as B, or votes such as 3; 4; 0; 0; 0.</source>
        <translation>用于由专家评定的指标。可发出空白评分表、填好后导入，也可在此输入：分数、B 这样的评级，或 3; 4; 0; 0; 0 这样的票数。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove an expert</source>
        <translation>删除专家</translation>
    </message>
    <message>
        <source>Who stands apart</source>
        <translation>意见偏离</translation>
    </message>
    <message>
        <source>Pool scores by</source>
        <translation>评分汇总方式</translation>
    </message>
    <message>
        <source>Blank sheets…</source>
        <translation>空白评分表…</translation>
    </message>
    <message>
        <source>Import sheets…</source>
        <translation>导入评分表…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>This step is optional. With objects and experts, each expert&apos;s scores appear here.</source>
        <translation>此步可跳过。有了评价对象和专家后，这里显示每位专家的评分。</translation>
    </message>
    <message numerus="yes">
        <source>%n expert(s)</source>
        <translation>
            <numerusform>%n 位专家</numerusform>
        </translation>
    </message>
    <message>
        <source>What is measured. Write Economy/Income for a criterion within a criterion. An object&apos;s grade is never better than that of a veto.</source>
        <translation>列出评价指标。多级准则可写成“经济/收入”。对象的等级不会优于其一票否决指标的等级。</translation>
    </message>
    <message>
        <source>Leave out empty indicators</source>
        <translation>排除无数据的指标</translation>
    </message>
    <message>
        <source>Marks the indicators that have no value as not measured.</source>
        <translation>把没有任何数值的指标标为不参评。</translation>
    </message>
    <message>
        <source>Add a period…</source>
        <translation>添加时期…</translation>
    </message>
    <message>
        <source>Add a period</source>
        <translation>添加时期</translation>
    </message>
    <message>
        <source>Which period are the present values of?</source>
        <translation>现有数值属于哪个时期？</translation>
    </message>
    <message>
        <source>Name the new period, such as Before, Planned or a year:</source>
        <translation>新时期的名称，如搬迁前、规划目标或某一年：</translation>
    </message>
    <message>
        <source>Precedents</source>
        <translation>先例</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可跳过</translation>
    </message>
    <message>
        <source>Objects whose grade is known, such as past verdicts. From them the network learns which indicators matter, and how far one bad indicator drags an object down.</source>
        <translation>先例是等级已知的对象，如以往的评审结论。网络从中学习哪些指标重要，以及一项差的指标会把对象拉低多少。</translation>
    </message>
    <message>
        <source>Grades and contradictions</source>
        <translation>等级与矛盾</translation>
    </message>
    <message>
        <source>This step is optional. Type, paste or import a table like that of the objects, with one more column for the known grade.</source>
        <translation>此步可跳过。可输入、粘贴或导入与对象表相同的表格，另加一列已知等级。</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>相符程度</translation>
    </message>
    <message>
        <source>This appears once the network has learnt the precedents.</source>
        <translation>网络学习先例后在此显示。</translation>
    </message>
    <message>
        <source>This appears once there are precedents, and nothing has a problem.</source>
        <translation>有了先例且各步没有问题后在此显示。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln precedent(s)</source>
        <translation>
            <numerusform>%Ln 个先例</numerusform>
        </translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>准则层</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感性</translation>
    </message>
    <message>
        <source>Trend of the object</source>
        <translation>该对象的变化趋势</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>各时期</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>详细解释</translation>
    </message>
    <message>
        <source>Operator of the fuzzy cross-check</source>
        <translation>模糊综合评价算子</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Moving the weights by up to ±20%…</source>
        <translation>正在 ±20% 内变动权重…</translation>
    </message>
    <message>
        <source>Remove the template “%1”?</source>
        <translation>删除模板“%1”吗？</translation>
    </message>
    <message>
        <source>Your templates</source>
        <translation>我的模板</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Published set-ups</source>
        <translation>文献中的设置</translation>
    </message>
    <message>
        <source>Stable method: the network learns your standards and precedents, and cross-validation settles how much the weights still count. Improving an indicator never worsens a level.</source>
        <translation>稳定方法：网络学习评价标准和先例，权重还起多大作用由交叉验证决定。改善任何指标都不会使级别值变差。</translation>
    </message>
    <message>
        <source>How much each indicator counts: as you or a panel judge it, as the data suggest, or a blend of the two.</source>
        <translation>各指标的分量：可由您或专家判断，可由数据计算，也可两者组合。</translation>
    </message>
    <message>
        <source>Enter the indicators first.</source>
        <translation>请先输入指标。</translation>
    </message>
    <message>
        <source>Nothing is compared yet.</source>
        <translation>尚未作任何比较。</translation>
    </message>
    <message>
        <source>This appears once the weights have no problems.</source>
        <translation>权重没有问题后在此显示。</translation>
    </message>
    <message>
        <source>Inconsistent</source>
        <translation>一致性未通过</translation>
    </message>
    <message>
        <source>Import filled sheets</source>
        <translation>导入填好的评分表</translation>
    </message>
    <message>
        <source>Read %1 scores and %2 comparisons of: %3.</source>
        <translation>已读取 %1 个评分和 %2 个两两比较，来自：%3。</translation>
    </message>
    <message>
        <source>Add an expert</source>
        <translation>添加专家</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Expert %1</source>
        <translation>专家%1</translation>
    </message>
    <message>
        <source>Ask for pairwise comparisons too</source>
        <translation>同时请专家作两两比较</translation>
    </message>
    <message>
        <source>Blank sheets</source>
        <translation>空白评分表</translation>
    </message>
    <message>
        <source>Experts, one to a line</source>
        <translation>专家（每行一位）</translation>
    </message>
    <message>
        <source>Indicators to score</source>
        <translation>需要评分的指标</translation>
    </message>
    <message>
        <source>Each expert gets a workbook under their name. Import the workbooks once they are filled in.</source>
        <translation>每位专家得到一个以其姓名命名的工作簿。填好后再导入。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Name at least one expert.</source>
        <translation>请至少填写一位专家。</translation>
    </message>
    <message>
        <source>Writing the sheets…</source>
        <translation>正在写入评分表…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Cross-checks</source>
        <translation>对比验证</translation>
    </message>
    <message>
        <source>Value of the chosen indicator</source>
        <translation>所选指标的数值</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>差</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>好</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>假设情形：%1</translation>
    </message>
    <message>
        <source>Nothing holds it back.</source>
        <translation>没有障碍因子。</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试算</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设值</translation>
    </message>
    <message>
        <source>Evaluator</source>
        <translation>评价者</translation>
    </message>
    <message>
        <source>A panel, AHP and periods (illustrative)</source>
        <translation>专家评分、层次分析与多时期（示例）</translation>
    </message>
    <message>
        <source>Six made-up sites, before, as planned and in three years, with five made-up experts.</source>
        <translation>六个虚构安置点的搬迁前、规划和三个年份的数据，五位虚构专家。</translation>
    </message>
    <message>
        <source>Learning from precedents (illustrative)</source>
        <translation>从先例中学习（示例）</translation>
    </message>
    <message>
        <source>Sixty made-up past verdicts teach the network what matters.</source>
        <translation>用六十个虚构的往期结论，让网络学会什么重要。</translation>
    </message>
    <message>
        <source>Hydropower resettlement</source>
        <translation>水电移民安置</translation>
    </message>
    <message>
        <source>20 indicators under six criteria. The thresholds and weights are illustrative.</source>
        <translation>六个准则下的 20 项指标。评价标准和权重仅为示例。</translation>
    </message>
    <message>
        <source>Twelve usual aspects, each rated from A to E. Their importance is illustrative.</source>
        <translation>十二个常用方面，各按 A 至 E 评级。重要性仅为示例。</translation>
    </message>
    <message>
        <source>Development-bank rating</source>
        <translation>开发银行项目评级</translation>
    </message>
    <message>
        <source>Relevance, effectiveness, efficiency and sustainability. Illustrative: each bank has its own cut-offs.</source>
        <translation>相关性、效果、效率和可持续性。仅为示例：各银行的分界值不同。</translation>
    </message>
    <message>
        <source>Computer-network security</source>
        <translation>计算机网络安全</translation>
    </message>
    <message>
        <source>17 scored indicators, grades A to D. The AHP judgements are illustrative.</source>
        <translation>17 项打分指标，分 A 至 D 四级。层次分析判断仅为示例。</translation>
    </message>
    <message>
        <source>Surface water, GB 3838-2002</source>
        <translation>地表水 GB 3838-2002</translation>
    </message>
    <message>
        <source>Table 1 of the standard, without temperature. The worst indicator sets the class.</source>
        <translation>标准的表 1（不含水温）。由最差指标确定类别。</translation>
    </message>
    <message>
        <source>Groundwater, GB/T 14848-2017</source>
        <translation>地下水 GB/T 14848-2017</translation>
    </message>
    <message>
        <source>35 indicators from table 1 of the standard. The worst indicator sets the class.</source>
        <translation>标准表 1 中的 35 项指标。由最差指标确定类别。</translation>
    </message>
    <message>
        <source>Complete the steps before this one first.</source>
        <translation>请先完成前面的步骤。</translation>
    </message>
    <message>
        <source>The standards, weights, precedents or settings have changed. Train again.</source>
        <translation>评价标准、权重、先例或设置已更改，请重新训练。</translation>
    </message>
    <message>
        <source>Your own template, saved on %1.</source>
        <translation>我的模板，保存于 %1。</translation>
    </message>
    <message>
        <source>Only a grading study can be a template.</source>
        <translation>只有等级评价项目可以存为模板。</translation>
    </message>
    <message>
        <source>There is no template called “%1”.</source>
        <translation>没有名为“%1”的模板。</translation>
    </message>
    <message>
        <source>Use the implied value</source>
        <translation>采用建议值</translation>
    </message>
    <message>
        <source>Make the rest equal</source>
        <translation>其余设为同等重要</translation>
    </message>
    <message>
        <source>Whose judgements</source>
        <translation>判断者</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>判断矩阵列表</translation>
    </message>
    <message>
        <source>Judgement matrix</source>
        <translation>判断矩阵</translation>
    </message>
    <message>
        <source>Add an expert…</source>
        <translation>添加专家…</translation>
    </message>
    <message numerus="yes">
        <source>%n to compare</source>
        <translation>
            <numerusform>%n 对待比较</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter two or more indicators to compare.</source>
        <translation>请输入至少两项指标再作比较。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>This is the geometric mean of all experts. Choose one of them to change a judgement.</source>
        <translation>这是全体专家的几何平均。要修改判断，请先选择一位专家。</translation>
    </message>
    <message>
        <source>This matters more</source>
        <translation>这一方更重要</translation>
    </message>
    <message>
        <source>They matter equally.</source>
        <translation>两者同等重要。</translation>
    </message>
    <message>
        <source>“%1” matters a little more.</source>
        <translation>“%1”稍微重要。</translation>
    </message>
    <message>
        <source>“%1” matters clearly more.</source>
        <translation>“%1”明显重要。</translation>
    </message>
    <message>
        <source>“%1” matters much more.</source>
        <translation>“%1”强烈重要。</translation>
    </message>
    <message>
        <source>“%1” matters extremely more.</source>
        <translation>“%1”极端重要。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>比较对</translation>
    </message>
    <message>
        <source>Judged weights</source>
        <translation>主观权重</translation>
    </message>
    <message>
        <source>Their share</source>
        <translation>所占比例</translation>
    </message>
    <message>
        <source>Weights from the data</source>
        <translation>客观权重</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Compute again</source>
        <translation>重新计算</translation>
    </message>
    <message>
        <source>They stay as they were computed, so that a new object changes no other&apos;s grade.</source>
        <translation>客观权重算出后保持不变，因此新增对象不会改变其他对象的等级。</translation>
    </message>
    <message>
        <source>Computing the weights…</source>
        <translation>正在计算权重…</translation>
    </message>
    <message>
        <source>Object to explain (default: the best)</source>
        <translation>要解释的对象（默认：最优者）</translation>
    </message>
    <message>
        <source>Its period (default: the latest)</source>
        <translation>所属时期（默认：最近一期）</translation>
    </message>
    <message>
        <source>What if it had this value? The project is not changed</source>
        <translation>假设取该值会怎样？不修改项目</translation>
    </message>
    <message>
        <source>“%1” is not an indicator of the study, = and a value.</source>
        <translation>“%1”不是“参评指标=数值”的形式。</translation>
    </message>
    <message>
        <source>Say why an object has its grade, and what would change it</source>
        <translation>解释对象为何得此等级，以及怎样能改变</translation>
    </message>
    <message>
        <source>Which table is printed and written (default: results)</source>
        <translation>输出哪张表（默认：results）</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 不在 %2 与 %3 之间。</translation>
    </message>
    <message>
        <source>Each gets a workbook of that name</source>
        <translation>每位专家得到一个同名工作簿</translation>
    </message>
    <message>
        <source>Folder to write them to</source>
        <translation>写入的文件夹</translation>
    </message>
    <message>
        <source>To be scored (default: qualitative ones, and those without values)</source>
        <translation>需要评分的指标（默认：定性指标和没有数值的指标）</translation>
    </message>
    <message>
        <source>Write blank sheets for an expert panel</source>
        <translation>为专家组生成空白评分表</translation>
    </message>
    <message>
        <source>The project has no precedents.</source>
        <translation>项目中没有先例。</translation>
    </message>
    <message>
        <source>Give the matrices with --panel.</source>
        <translation>请用 --panel 给出判断矩阵。</translation>
    </message>
    <message>
        <source>This is a prediction study. Use postgrade predict.</source>
        <translation>这是预测研究，请使用 postgrade predict。</translation>
    </message>
    <message>
        <source>Begin with a template or an example (see postgrade templates)</source>
        <translation>从模板或示例开始（见 postgrade templates）</translation>
    </message>
    <message>
        <source>Table of objects with a column for their known grade</source>
        <translation>带有已知等级列的对象表</translation>
    </message>
    <message>
        <source>An expert&apos;s scores or pairwise comparisons, or a folder of them</source>
        <translation>专家的评分或两两比较，或存放它们的文件夹</translation>
    </message>
    <message>
        <source>Sheet that holds the precedents</source>
        <translation>先例所在的工作表</translation>
    </message>
    <message>
        <source>Keep a project, without its objects, as a template of that name</source>
        <translation>把项目（不含对象）存为同名模板</translation>
    </message>
    <message>
        <source>Remove one of your own templates</source>
        <translation>删除自己的模板</translation>
    </message>
    <message>
        <source>There is a template called “%1” already.</source>
        <translation>已有名为“%1”的模板。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>List the templates and examples, or keep your own</source>
        <translation>列出模板和示例，或保存自己的模板</translation>
    </message>
    <message>
        <source>--class-weights takes three numbers, such as 3,2,1.</source>
        <translation>--class-weights 需要三个数，如 3,2,1。</translation>
    </message>
    <message>
        <source>Where the weights come from (default: the tables)</source>
        <translation>权重的来源（默认：表中所给）</translation>
    </message>
    <message>
        <source>Blend the weights with ones computed from the objects</source>
        <translation>与由对象数据算出的权重组合</translation>
    </message>
    <message>
        <source>Share of the computed weights (default: 0.5)</source>
        <translation>客观权重所占比例（默认：0.5）</translation>
    </message>
    <message>
        <source>Weights of the importance classes (default: 3,2,1)</source>
        <translation>各重要性等级的权重（默认：3,2,1）</translation>
    </message>
    <message>
        <source>Make an indicator a veto</source>
        <translation>把某指标设为一票否决</translation>
    </message>
    <message>
        <source>How the experts&apos; scores are pooled (default: mean)</source>
        <translation>专家评分的汇总方式（默认：mean）</translation>
    </message>
    <message>
        <source>Of fuzzy comprehensive evaluation (default: product-sum)</source>
        <translation>模糊综合评价算子（默认：product-sum）</translation>
    </message>
    <message>
        <source>A blend needs judged weights and --blend.</source>
        <translation>组合权重需要主观权重和 --blend。</translation>
    </message>
    <message>
        <source>Their own judgements are inconsistent: %1.</source>
        <translation>这些专家本人的判断未通过一致性检验：%1。</translation>
    </message>
</context>
</TS>
