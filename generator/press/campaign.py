"""campaign.pdf: the villain, and a flow-chart of the parts."""

from functools import partial

from generator.drawing.ornaments import flourish
from generator.model.campaign import Campaign
from generator.press.columns import Flow
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed


def print_campaign(campaign: Campaign, options: PrintOptions) -> Printed:
    page = Page(options.sheet)
    return Layout(
        "module/campaign.html",
        options,
        campaign=campaign,
        page=page,
        new_flow=partial(Flow, options, page),
        flourish=flourish(options.style),
    ).finish()
